// The words of the Help. In any text, **stars** mark a term or the name of a control.

/**
 * @typedef {{ heading: string }
 *   | { list: string[] }
 *   | { steps: string[] }
 *   | { terms: [term: string, meaning: string][] }
 *   | { columns: string[], rows: string[][] }
 *   | { shortcuts: [keys: string[], effect: string][] }
 *   | { figure: string, shows: string, caption: string }
 *   | string} Block a plain string is a paragraph; `shows` describes a figure to those who cannot see it
 * @typedef {{ title: string, blocks: Block[] }} Topic
 */

const percent = new Intl.NumberFormat(undefined, { style: "percent" }).format;
const number = new Intl.NumberFormat().format;

/** The share of deals that can be won with every card known. */
const WINNABLE = { turn1: 0.9048, turn3: 0.81945, agnes: 0.8977 };

export const help = {
  topicsLabel: "Help topics",
  allTopics: "All topics",
  /** @param {string} title */
  next: (title) => `Next: ${title}`,
  or: "or",
  appName: "Baize",
  /** @param {string} version */
  version: (version) => `Version ${version}`,
  /** What a Mac's keyboard calls the same keys. */
  macKeys: /** @type {Record<string, string>} */ ({ Ctrl: "Cmd", Enter: "Return" }),
  pileLabels: {
    stock: "Stock",
    waste: "Waste",
    foundations: "Foundations",
    reserve: "Reserve",
    columns: "Columns",
    turn1: "Turn 1",
    turn3: "Turn 3",
    bernauer: "Bernauer",
    sorel: "Sorel",
  },
  /** @type {Record<string, Topic>} */
  topics: {
    klondike: {
      title: "Klondike",
      blocks: [
        "The game that most people mean by solitaire. Win by moving the whole deck to the four **foundations**, each suit in order from Ace to King.",
        {
          figure: "klondikeTable",
          shows:
            "The stock, the waste and four foundations in a row, above seven columns of one to seven cards.",
          caption:
            "The table after the first draw. Only the last card of each column starts face up.",
        },
        { heading: "Building on the columns" },
        "Put a card on one that is a rank higher and of the other colour. Cards stacked this way make a **run**. Pick a run up at any card, and those on top of it come along.",
        {
          figure: "run",
          shows: "A run of the 8 of hearts and the 7 of clubs moves onto the 9 of spades.",
          caption: "The red 8 fits the black 9, and takes its 7 with it.",
        },
        {
          list: [
            "Uncover a face-down card and it turns over for you.",
            "Only a King may enter an empty column, with or without a run on it.",
            "Nothing can be built on an Ace in a column.",
          ],
        },
        { heading: "The foundations" },
        "Start each one with its Ace, then add the 2, the 3 and so on, a card at a time. If you need a foundation's top card again, you may bring it back down to a column where it fits.",
        { heading: "The stock" },
        `The ${number(24)} cards left from the deal are the **stock**. Tap it to turn cards onto the **waste**: one at a time in Turn 1, three at a time in Turn 3. The top card of the waste is yours to play.`,
        "When the stock runs out, tap its place to go through the same cards again, as often as you like.",
      ],
    },
    agnes: {
      title: "Agnes Bernauer",
      blocks: [
        "A cousin of Klondike with the whole table face up, and a stock that is dealt only once. Win by moving the whole deck to the four **foundations**, suit by suit.",
        {
          figure: "agnesTable",
          shows:
            "The stock and four foundations, one holding the 5 of diamonds. Below are seven reserve cells, then seven face-up columns.",
          caption: "A new deal. The 5 of diamonds came up, so the base is 5.",
        },
        { heading: "The base" },
        "The deal puts one card on a foundation, and its rank is the **base** for that game. All four foundations begin with that rank and climb from it, going on from King to Ace, until they hold thirteen cards.",
        {
          figure: "baseOrder",
          shows: "Diamonds in the order 5, 6, 7, 8, 9, 10, Jack, Queen, King, Ace, 2, 3, 4.",
          caption: "With a base of 5, each suit ends on its 4.",
        },
        "Think before you send a card up: unlike in Klondike, it cannot come back down, except by Undo.",
        { heading: "Building on the columns" },
        "Put a card on one that is a rank higher and of the other colour. Here the ranks form a circle, so a King fits on an Ace. The base changes nothing: with a base of 5, a 4 still goes on a 5. Cards in building order at the end of a column make a **run**, which you can pick up at any card.",
        {
          figure: "wrap",
          shows:
            "A run of the King of clubs and the Queen of hearts moves onto the Ace of diamonds.",
          caption: "A black King goes on a red Ace.",
        },
        "An empty column accepts just one rank, the one below the base, with or without a run on it. The gap is marked with that rank.",
        { heading: "The reserve and the stock" },
        {
          list: [
            "The top card of each of the seven **reserve cells** can go to a column or a foundation. You cannot park a card in a cell.",
            "Tap the stock whenever you like to deal a new card onto each cell, burying any that is still there. Empty cells are refilled only then.",
            "The stock lasts for three deals: seven cards, seven more, and a last two for the first two cells.",
          ],
        },
      ],
    },
    controls: {
      title: "Controls",
      blocks: [
        { heading: "Finger, mouse or pen" },
        {
          terms: [
            [
              "Tap",
              "Sends a card to its foundation if it can go there, or else to the next column that takes it. If it has no move, it shakes.",
            ],
            [
              "Double-tap",
              "Sends a card to its foundation. The second tap never plays the card underneath by accident.",
            ],
            [
              "Drag",
              "Carries a card or a run. Every pile that would take it gets a ring. Let go anywhere else and it goes back, with no move counted.",
            ],
            ["Press and hold", "Spreads out a crowded column so that you can read it."],
            [
              "Select, then place",
              "A setting for playing without dragging: one tap picks a card up, and a second says where it goes.",
            ],
          ],
        },
        {
          figure: "rings",
          shows:
            "The 6 of diamonds is in hand. The 7 of spades and the 7 of clubs have rings; the 7 of hearts has none.",
          caption: "Rings show where the card in hand can land.",
        },
        { heading: "Buttons" },
        {
          terms: [
            [
              "Undo and Redo",
              "Step back as far as the deal, and forward again. Each step counts as a move.",
            ],
            [
              "Hint",
              "Points out a move that you can make. It sees only what you see, so it may not be the best one.",
            ],
            [
              "New game and Restart",
              `Deal different cards, or the same ones again. You can take either back during the next game's first ${number(10)} moves.`,
            ],
            ["Pause", "Stops the clock until your next move. So does leaving the app."],
            [
              "Finish game",
              "Appears once the win is certain, and plays the remaining cards for you.",
            ],
          ],
        },
        { heading: "Playing by keyboard" },
        {
          shortcuts: [
            [["←", "→"], "Go from pile to pile"],
            [["↑", "↓"], "Go up or down a column"],
            [["Enter"], "Pick a card up, or put it down"],
            [["Escape"], "Let go of the card"],
            [["Shift+Enter"], "Play the card as a tap would"],
            [["F"], "Send the card to its foundation"],
            [["1–7"], "Jump to that column, or put the held card there"],
            [["Space", "D"], "Draw from the stock"],
          ],
        },
        { heading: "Shortcuts" },
        {
          shortcuts: [
            [["Ctrl+Z"], "Undo"],
            [["Ctrl+Y", "Ctrl+Shift+Z"], "Redo"],
            [["H"], "Hint"],
            [["N"], "New game"],
            [["R"], "Restart"],
            [["P"], "Pause"],
            [["A"], "Finish game"],
            [["C"], "Coach"],
            [["M"], "Mute"],
            [["?", "F1"], "Help"],
            [["F11"], "Full screen"],
          ],
        },
      ],
    },
    strategy: {
      title: "Strategy",
      blocks: [
        { heading: "Klondike" },
        {
          list: [
            "**Turn up hidden cards first.** Prefer a move that uncovers one to a move from the waste. Given a choice, dig where most are buried.",
            "**Keep a King for a gap.** An empty column is no use without one. If two Kings are waiting, choose the one whose Queen you can reach.",
            "**Do not rush the foundations.** Aces and 2s are no use in a column, so send them up. A higher card may still be wanted as a landing place for the rank below it.",
          ],
        },
        {
          figure: "landingPlace",
          shows: "The 4 of clubs, lying on three face-down cards, moves onto the 5 of hearts.",
          caption: "Send this 5 up too soon, and the 4 loses its landing place.",
        },
        { heading: "Agnes Bernauer" },
        {
          list: [
            "**Clear the cells before you deal.** Whatever you leave there is buried, and the stock never comes round again.",
            "**Dig for the base cards.** A suit cannot start without its own. Look for the other three before your first move; any that you cannot see is in the stock.",
            "**A gap takes one rank only.** Before you work to empty a column, check that a card of that rank is within reach.",
            "**Even a base card can be worth keeping.** Apart from a gap, it is the only landing place for the rank below it. That is why auto-play leaves it to you.",
          ],
        },
      ],
    },
    turns: {
      title: "Turn 1 or Turn 3",
      blocks: [
        "The two kinds of Klondike differ only in how the stock is drawn, and each has its own saved game and records.",
        {
          figure: "turns",
          shows: "In Turn 1 the waste shows one card. In Turn 3 it shows three, fanned.",
          caption:
            "The same stock after one draw. In Turn 3, the Ace must wait for two cards to be played.",
        },
        "In **Turn 1**, every card in the stock comes to the top on every pass. It is the gentler game, and the one to learn on.",
        "In **Turn 3**, you are offered every third card, and reach the others only by playing what covers them. Go through without playing and you will see just the same cards again.",
        "Taking one card shifts all those after it on the next pass. So look through the stock once before you play from it, and think about which cards each play will bring to the top.",
      ],
    },
    sorel: {
      title: "Bernauer or Sorel",
      blocks: [
        "Two games go by the name Agnes, and books sometimes mix them up. Baize plays **Agnes Bernauer**. If the Agnes you remember had no reserve, it was **Agnes Sorel**.",
        {
          figure: "twoAgneses",
          shows:
            "Bernauer: 9 of spades, 8 of hearts, 7 of clubs. Sorel: 9 of spades, 8 of clubs, 7 of spades.",
          caption: "A run in each game.",
        },
        {
          columns: ["Rule", "Bernauer", "Sorel"],
          rows: [
            ["Reserve", "Seven cells", "None"],
            ["The stock deals onto", "The cells", "The columns"],
            ["Columns build in", "Alternating colours", "One colour"],
            ["Foundations start on", "A dealt base card", "A dealt base card"],
          ],
        },
        "Each deal in Sorel buries the runs that you have built, which makes it much the harder game.",
      ],
    },
    coach: {
      title: "Coach and daily deal",
      blocks: [
        "Hint never peeks. The **coach** does: it looks at every hidden card and works the game out, on your device, and only when you ask.",
        {
          terms: [
            [
              "Can I still win?",
              "The coach says yes or no only when it has proof. If it could not tell, you can let it think longer. A setting keeps its answer on the table as you play.",
            ],
            ["Show a winning move", "Gives the next move on a way to win, and the reason for it."],
            [
              "Where did I go wrong?",
              "Finds the move that lost the game, shows a better one, and offers to take you back there. Sometimes the answer is that the deal never could be won.",
            ],
            [
              "Watch the solution",
              "Plays the game out, at your pace. Your own game stays as you left it.",
            ],
          ],
        },
        "Once you use the coach, that game is marked as **coached**, even after Undo or Restart. A coached win counts as a win, but sets no record.",
        { heading: "Levels" },
        {
          terms: [
            ["Random", "An honest shuffle, as with a real deck. It may be impossible."],
            ["Winnable", "A deal that is proved to have a solution."],
            [
              "Easy, Medium and Hard",
              "Winnable too, and graded by how often a simulated player wins them without seeing the hidden cards.",
            ],
          ],
        },
        { heading: "The daily deal" },
        "Each game has a winnable deal for every date, the same for everyone. The calendar shows the days that you have won and your streak, and lets you play days that you missed. A daily deal is saved apart from your other game, so you can keep both going.",
        { heading: "Deal numbers" },
        "Every deal has a number. Send it to a friend with the name of the game, and they can play the very same cards on any device.",
      ],
    },
    odds: {
      title: "The odds",
      blocks: [
        "Some deals cannot be won, however well you play. This is how many can, for a player who knows where every card lies and never slips.",
        {
          columns: ["Game", "Winnable deals"],
          rows: [
            ["Klondike Turn 1", percent(WINNABLE.turn1)],
            ["Klondike Turn 3", percent(WINNABLE.turn3)],
            ["Agnes Bernauer", `About ${percent(WINNABLE.agnes)}`],
          ],
        },
        "Expect to win a good deal less often than that. You have to guess at hidden cards, and a sensible guess can lose. For a game that is sure to have a solution, choose **Winnable** under Games and deals, in the menu.",
        "The Klondike figures are from Blake and Gent, “The Winnability of Klondike Solitaire and Many Other Patience Games”. We found none published for Agnes Bernauer, so that one is our estimate, from solving random deals by computer.",
      ],
    },
    "real-deck": {
      title: "With a real deck",
      blocks: [
        `Take out the jokers and shuffle the ${number(52)} cards well.`,
        { heading: "Klondike" },
        {
          steps: [
            "Lay seven cards in a row: the first face up, the rest face down.",
            "Skip the first column and deal another row, overlapping the last. Again, only its first card is face up.",
            "Go on, starting one column further right each time, until the last column has seven cards.",
            "Put the rest face down as the stock, and leave room for the waste and four foundations.",
          ],
        },
        {
          figure: "dealing",
          shows:
            "Seven columns holding one, two, three, three, three, three and three cards. The first three end in a face-up card.",
          caption: "Three rows dealt, and four to go.",
        },
        "When the stock is used up, turn the waste over without shuffling it.",
        { heading: "Agnes Bernauer" },
        {
          steps: [
            "Deal the same seven columns, but with every card face up.",
            "Turn up the next card as the first foundation. Its rank is the base.",
            "Lay seven more face up in a row above the columns, as the reserve.",
            `Keep the last ${number(16)} face down as the stock.`,
          ],
        },
      ],
    },
    kept: {
      title: "What is kept",
      blocks: [
        "Baize saves as you play, so you can close it at any moment. Everything stays on this device.",
        {
          terms: [
            [
              "Games in progress",
              "One for each of the three games, and one for each daily deal, with the clock and every move to undo or redo.",
            ],
            ["Records", "Your fastest win and your fewest moves in each game."],
            [
              "Statistics",
              `Wins, streaks and times, and your last ${number(200)} games, any of which you can play again. A game counts from its first move. It is a loss only if you leave it for another deal; Restart does not count against you.`,
            ],
            ["Settings", "Your theme, your cards and every other choice."],
          ],
        },
        { heading: "Backup" },
        "**Export** puts all of it in one file, to keep safe or to carry to a new device. **Import** checks that file and tells you what it will replace before it changes anything, and can be taken back.",
        "In a browser, clearing this site's data erases your games and records too, so export first.",
        { heading: "If something goes wrong" },
        "If a save is ever damaged, Baize goes back to the one before it and tells you. If the disk is full, you are warned and can play on; saving starts again when there is room.",
      ],
    },
    glossary: {
      title: "Glossary",
      blocks: [
        {
          terms: [
            [
              "Base",
              "The rank that the foundations start on: Ace in Klondike, and any rank in Agnes.",
            ],
            ["Build", "To put a card on another in the order that the rules ask for."],
            ["Cell", "One of the seven places in the reserve."],
            [
              "Column",
              "One of the seven overlapping piles where most of the play happens. Books call them the tableau.",
            ],
            ["Court card", "A Jack, Queen or King."],
            [
              "Deal",
              "One arrangement of the deck. In Agnes, also a round of cards from the stock.",
            ],
            ["Foundation", "The pile where a suit is collected in order."],
            ["Gap", "An empty column."],
            ["Pass", "One trip through the stock in Klondike."],
            ["Rank", "A card's number or letter, from Ace to King."],
            ["Reserve", "In Agnes, the row of cards that you can play from but not build on."],
            [
              "Run",
              "Cards at the end of a column that go down in rank and alternate in colour. They can move together.",
            ],
            ["Stock", "The face-down cards left over from the deal."],
            [
              "Suit",
              "Hearts and diamonds are the red suits; clubs and spades are the black. In the four-colour deck, orange diamonds count as red and blue clubs as black.",
            ],
            ["Waste", "In Klondike, the face-up pile of cards drawn from the stock."],
            ["Wrap", "To treat King and Ace as neighbours, as Agnes does."],
          ],
        },
      ],
    },
    about: {
      title: "About",
      blocks: [
        "Two games of solitaire, Klondike and Agnes Bernauer. The app takes its name from the woollen cloth that covers a card table.",
        "Baize works offline. It has no accounts, no advertising and no tracking.",
        "It is free software under the MIT licence, and so are its cards, which were drawn for it.",
      ],
    },
  },
};
