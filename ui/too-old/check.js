// Gives a web view that is too old for the page a plain message in its place. This is ES5.

(function () {
  var root = document.documentElement;
  var isWebApp = document.querySelector('meta[name="baize-release"]') !== null;
  // In each browser, the later of these two came with the oldest version that Baize supports.
  var hasFeatures = "inert" in root && CSS.supports("selector(:has(a))");
  if (hasFeatures && (!isWebApp || runsWebAssembly())) return;
  root.setAttribute("data-too-old", "");

  /** Safari before 16 does not know the word in the page's policy that allows it. */
  function runsWebAssembly() {
    try {
      var emptyModule = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
      return Boolean(new WebAssembly.Instance(new WebAssembly.Module(emptyModule)));
    } catch (refusal) {
      return false;
    }
  }

  /**
   * text/choose.js cannot run here. Of Baize's languages, only Chinese has two scripts.
   * @param {string} tag
   */
  function written(tag) {
    return /^zh-(hant|hk|mo|tw)\b/i.test(tag) ? "zh-hant" : tag.toLowerCase().split(/[^a-z]/)[0];
  }

  /** @param {string[]} tags */
  function chooseLanguage(tags) {
    var wanted = navigator.language.toLowerCase();
    var kin = tags.filter(function (tag) {
      return written(tag) === written(wanted);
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
