// Gives a web view that is too old for the page a plain message in its place. This is ES5.

(function () {
  var root = document.documentElement;
  // In each browser, the later of these two came with the oldest version that Baize supports.
  if ("inert" in root && CSS.supports("selector(:has(a))")) return;
  root.setAttribute("data-too-old", "");

  /** @param {string[]} tags */
  function chooseLanguage(tags) {
    var wanted = navigator.language.toLowerCase();
    var kin = tags.filter(function (tag) {
      return tag.split("-")[0] === wanted.split("-")[0];
    });
    var same = kin.filter(function (tag) {
      return tag.toLowerCase() === wanted;
    });
    return same[0] || kin[0] || "en";
  }

  /** @type {any} */ (window).sayTooOld = function (/** @type {any} */ messages) {
    var words = messages["too-old"];
    var message = document.createElement("p");
    root.lang = chooseLanguage(Object.keys(words));
    message.textContent = words[root.lang];
    message.dir = "auto";
    message.setAttribute("role", "alert");
    message.style.cssText = "position: fixed; top: 0; right: 0; bottom: 0; left: 0; margin: 0";
    message.style.cssText += "; padding: 4em 2em; background: white; color: black";
    document.body.textContent = "";
    document.body.appendChild(message);
  };

  var script = document.createElement("script");
  script.src = "generated/too-old.js";
  document.head.appendChild(script);
})();
