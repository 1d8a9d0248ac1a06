// The rescue view's text. It cannot use locales/, which is compiled into the module that has failed.

const en = {
  causes: {
    asked: ["Rescue saved games", "Download a game here, then import the file on the home screen of any copy of the game."],
    noWasm: [
      "WebAssembly is turned off",
      "The game needs WebAssembly. On an iPad or iPhone, Lockdown Mode turns it off: allow this site in Safari’s website settings. Or download your games and play on in another browser.",
    ],
    oldBrowser: [
      "This browser is too old",
      "The game needs Safari 16.4, Chrome 111, Firefox 115 or later. Update the browser, or download your games and play on in another.",
    ],
    noStart: [
      "The game could not start",
      "The page may not have downloaded whole, or the browser may be too old. Your saved games are untouched.",
    ],
    panic: [
      "The lorry has broken down",
      "The program ran into a fault of its own. Reload to carry on from the last saved move. If it happens again, download the game and report the fault with the details below.",
    ],
  },
  reload: "Reload",
  home: "Home screen",
  games: "Games on this device",
  none: "No games are saved here.",
  blocked: "The browser blocks this page’s storage, so saved games cannot be read.",
  secrets: "A downloaded game holds every secret: all hands and the order of the cards.",
  unsaved: "Unsaved game",
  unsavedNote: "Download it before you reload.",
  unnamed: "Damaged game",
  round: "round",
  latest: "Download",
  previous: "Previous save",
  share: "Share",
  copy: "Copy",
  copied: "Copied.",
  refused: "The device refused. Try another of these buttons.",
  details: "Details",
  version: "Version",
};

/** @typedef {typeof en} Words */

/** @type {Words} */
const cs = {
  causes: {
    asked: ["Záchrana uložených her", "Tady si hru stáhnete. Soubor pak načtete na úvodní obrazovce kterékoli kopie hry."],
    noWasm: [
      "WebAssembly je vypnuté",
      "Hra potřebuje WebAssembly. Na iPadu a iPhonu ho vypíná režim blokování: povolte tuto stránku v nastavení webu v Safari. Nebo si hry stáhněte a dohrajte je v jiném prohlížeči.",
    ],
    oldBrowser: [
      "Tento prohlížeč je příliš starý",
      "Hra potřebuje Safari 16.4, Chrome 111, Firefox 115 nebo novější. Aktualizujte prohlížeč, nebo si hry stáhněte a dohrajte je v jiném.",
    ],
    noStart: [
      "Hru se nepodařilo spustit",
      "Stránka se možná nestáhla celá, nebo je prohlížeč příliš starý. Uloženým hrám se nic nestalo.",
    ],
    panic: [
      "Kamion má poruchu",
      "V programu nastala chyba. Načtěte stránku znovu a pokračujte od posledního uloženého tahu. Pokud se to opakuje, stáhněte si hru a nahlaste chybu i s podrobnostmi níže.",
    ],
  },
  reload: "Načíst znovu",
  home: "Úvodní obrazovka",
  games: "Hry v tomto zařízení",
  none: "Žádná hra tu uložená není.",
  blocked: "Prohlížeč této stránce blokuje úložiště, takže uložené hry nelze přečíst.",
  secrets: "Stažená hra obsahuje vše, co je tajné: karty všech hráčů i pořadí balíčků.",
  unsaved: "Neuložená hra",
  unsavedNote: "Stáhněte si ji, než stránku načtete znovu.",
  unnamed: "Poškozená hra",
  round: "kolo",
  latest: "Stáhnout",
  previous: "Předchozí uložení",
  share: "Sdílet",
  copy: "Kopírovat",
  copied: "Zkopírováno.",
  refused: "Zařízení to nedovolilo. Zkuste jiné z těchto tlačítek.",
  details: "Podrobnosti",
  version: "Verze",
};

export const WORDS = { cs, en };
