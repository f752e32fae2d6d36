import type { Direction } from "../board/rules";
import type { Text } from "./en";
import { formatsIn } from "./formats";
import { pluralsOf } from "./grammar";

const plural = pluralsOf("es");
const ways: Record<Direction, string> = {
  up: "hacia arriba",
  down: "hacia abajo",
  left: "a la izquierda",
  right: "a la derecha",
};
const builtIn: Record<string, string> = {
  harbour: "Puerto",
  balloons: "Globos",
  reef: "Arrecife",
  cat: "Gato",
  rocket: "Cohete",
  train: "Tren",
  dinosaur: "Dinosaurio",
  toucan: "Tucán",
  picnic: "Pícnic",
  aurora: "Aurora boreal",
  pond: "Estanque",
  desert: "Desierto",
};
const formatName = formatsIn({
  video: (name) => `de vídeo ${name}`,
  variant: (name) => `${name} de este tipo`,
});
const tile = (number: number | null): string =>
  number === null ? "la ficha iluminada" : `la ficha ${number}`;
const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const moves = (n: number): string => plural(n, { one: "# jugada", other: "# jugadas" });
const photos = (n: number): string => plural(n, { one: "# foto", other: "# fotos" });
const solved = (n: number): string => plural(n, { one: "# resuelto", other: "# resueltos" });
const couldSave = (n: number): string =>
  plural(n, { one: "se podía ahorrar # jugada", other: "se podían ahorrar # jugadas" });
const SMALL_NUMBERS = [
  "cero",
  "uno",
  "dos",
  "tres",
  "cuatro",
  "cinco",
  "seis",
  "siete",
  "ocho",
  "nueve",
  "diez",
];
const spelt = (n: number, one: string, other: string): string =>
  plural(n, { one: `un ${one}`, other: `${SMALL_NUMBERS[n] ?? n} ${other}` });

export const es: Text = {
  direction: "ltr",
  back: "Atrás",
  cancel: "Cancelar",
  close: "Cerrar",
  delete: "Borrar",
  retry: "Reintentar",
  more: "Más",
  openSettings: "Abrir Ajustes",
  cannotShow: "Esto no se puede mostrar.",
  size: (columns, rows) => `${columns} × ${rows}`,
  moveCount: moves,
  placed: (placed, tiles) => `${placed} de ${tiles} en su lugar`,
  stars: (stars) => `${stars} de 3 estrellas`,

  home: {
    play: "Jugar",
    continue: "Seguir",
    unfinished: "Sin terminar",
    showAll: (games) => `Ver las ${games}`,
    pictures: "Imágenes",
    builtIn: (id) => builtIn[id] ?? id,
    photo: (number) => `Foto ${number}`,
    choosePhoto: "Elegir fotos",
    join: "Unirse a una carrera",
    deleteGame: "Borrar esta partida",
    opening: "Abriendo tu foto",
    rematchTitle: "Imagen de la revancha",
  },

  adding: {
    title: "Añadiendo fotos",
    progress: (done, total) => `${done} de ${total}`,
    added: (added) =>
      added === 0
        ? "No se añadió ninguna foto"
        : plural(added, { one: "# foto añadida", other: "# fotos añadidas" }),
    known: (n) => `${n} ya en el álbum`,
    companions: (n) =>
      plural(n, { one: "# archivo de Live Photo omitido", other: "# archivos de Live Photo omitidos" }),
    skipped: (n) => plural(n, { one: "# no se pudo añadir", other: "# no se pudieron añadir" }),
    andMore: (n) => `y ${n} más`,
    left: (n) =>
      `${plural(n, { one: "Quedó # foto", other: "Quedaron # fotos" })} sin añadir. Elige las mismas fotos otra vez para terminar.`,
    open: "Abrir la serie",
  },

  arrivals: {
    behind: "Llegó algo más. Se abrirá cuando vuelvas atrás.",
    inRoom: "Llegó algo. Se abrirá cuando salgas de la sala.",
  },

  records: {
    none: "Resuelve un puzle del día o uno tuyo, y aquí verás tus récords.",
    note: "Si usas una pista o ves la solución, el puzle cuenta como resuelto, pero no como récord.",
  },

  settings: {
    title: "Ajustes",
    numbers: "Números en las fichas",
    haptics: "Vibración",
    language: "Idioma",
    system: "Sistema",
    experts: "Para expertos",
    relay: "Repetidor para carreras por internet",
    relayNote:
      "Déjalo vacío para usar los repetidores públicos de iroh. Solo se usan en las carreras que abras por internet.",
  },

  setup: {
    title: "Nuevo puzle",
    frame: "Recorte. Las flechas mueven la foto; más y menos la acercan y la alejan.",
    tip: "Arrastra y pellizca para encuadrar",
    framing: "Encuadrando…",
    gap: "El hueco",
    rotate: "Girar",
    difficulty: "Dificultad",
    difficulties: { easy: "Fácil", normal: "Normal", hard: "Difícil", expert: "Experto" },
    tiles: "Fichas en el lado corto",
    shape: "Forma",
    square: "Cuadrada",
    portrait: "Vertical",
    landscape: "Horizontal",
    start: "Empezar",
    useForRematch: "Usar en la revancha",
    deletePhoto: "Borrar esta foto",
    deleteQuestion: "¿Borrar esta foto?",
    deleteDetail:
      "También se borran sus partidas sin terminar, y el puzle del día pasa a otra imagen. Tu galería y tus récords no cambian.",
  },

  board: {
    name: "Tablero del puzle. Las flechas deslizan una ficha y, con Mayús, toda la línea.",
    tile: (tile, row, column) => `Ficha ${tile}, fila ${row}, columna ${column}`,
    gap: (row, column) => `Hueco, fila ${row}, columna ${column}`,
    inPlace: "en su lugar",
    slides: (way) => `se desliza ${ways[way]}`,
    slid: (tiles, way) =>
      `${plural(tiles.length, { one: "Ficha", other: "Fichas" })} ${tiles.join(", ")} ${ways[way]}`,
    whole: "La imagen completa",
  },

  game: {
    moves: "Jugadas",
    time: "Tiempo",
    undo: "Deshacer",
    redo: "Rehacer",
    peek: "Ver la imagen completa",
    numbers: "Números",
    hint: "Pista",
    hinted: (tile, way) => `Desliza la ficha ${tile} ${ways[way]}.`,
    movesLeft: (left, shortest) =>
      `${plural(left, { one: "Falta # jugada", other: "Faltan # jugadas" })}${shortest ? ", el mínimo" : " por aquí"}`,
    followArrow: "Desliza la ficha con la flecha.",
    firstSlide: "Toca o arrastra una ficha en línea con el hueco.",
    pictureMissing: "La imagen falta o está dañada, así que la partida sigue con números.",
    starsWithin: (stars) => plural(stars, { one: "# estrella", other: "# estrellas" }),
    revealGoal: "Destapar la imagen",
    assisted: "Con ayuda",
    modes: { daily: "Puzle del día", challenge: "Reto", race: "Carrera" },
    restart: "Reiniciar",
    restartQuestion: "¿Reiniciar esta mezcla?",
    restartDetail: "Las fichas, las jugadas y el tiempo vuelven al principio.",
    giveUp: "Rendirse",
    giveUpQuestion: "¿Rendirse y ver la solución?",
    giveUpDetail: "La partida termina sin victoria.",
    showSolution: "Ver solución",
    keepPlaying: "Seguir jugando",
    yourPhoto: "Tu foto",
    within: (limit) => `hasta ${moves(limit)}`,
    forFinishing: "por terminar",
  },

  find: {
    name: "Busca la ficha",
    tool: "Buscar",
    note: "Se ilumina un lugar. Toca su ficha y se deslizará sola hasta allí. Cuenta como ayuda.",
    ask: "Toca la ficha que va en el lugar iluminado.",
    board: "Tablero del puzle. Las flechas eligen una ficha e Intro la confirma.",
    wanted: (tile, row, column) => `Busca la ficha ${tile}, para la fila ${row}, columna ${column}.`,
    wrong: (tile) => `No es la ficha ${tile}.`,
    shown: (row, column) => `Está en la fila ${row}, columna ${column}.`,
    found: (tile) => `La ficha ${tile} está en su lugar.`,
  },

  result: {
    title: "¡Resuelto!",
    reachedPar: (under) => (under === 0 ? "Justo en la meta" : `${moves(under)} menos que la meta`),
    parNote: "¡Ni la máquina lo hizo mejor!",
    taken: {
      yearsAgoToday: (years) => `Hoy hace ${spelt(years, "año", "años")}`,
      yearsAgo: (years) => `Foto de hace ${spelt(years, "año", "años")}`,
      monthsAgo: (months) => `Foto de hace ${spelt(months, "mes", "meses")}`,
      daysAgo: (days) => `Foto de ${["hoy", "ayer"][days] ?? `hace ${spelt(days, "día", "días")}`}`,
    },
    newBest: "Nuevo récord personal",
    best: (count, time) => `Tu récord: ${moves(count)}, ${time}`,
    assisted: "Con ayuda no cuenta como récord.",
    again: "Misma mezcla",
    newShuffle: "Otra mezcla",
    nextPicture: "Siguiente",
    larger: (size) => `Probar ${size}`,
    solverTook: (par) => `La máquina lo hizo en ${moves(par)}.`,
  },

  solution: {
    title: "Solución",
    method: "Tipo de solución",
    short: "Corta",
    coach: "Aprender",
    finding: "Buscando la solución…",
    failed: "No se encontró la solución.",
    findAgain: "Buscar otra vez",
    step: (step, steps) => `${step} de ${steps}`,
    scrubber: "Paso",
    previous: "Anterior",
    next: "Siguiente",
    play: "Reproducir",
    pause: "Pausa",
    speed: (speed) => `Velocidad ${String(speed).replace(".", ",")}×`,
    fewestTaps: "El mínimo de toques posible",
    fewestMoves: (count) => `${moves(count)}, el mínimo posible`,
    row: (row) => (row === 0 ? "Fila de arriba" : `Fila ${row + 1}`),
    column: (column) => (column === 0 ? "Columna izquierda" : `Columna ${column + 1}`),
    finish: "Última esquina",
    tryAgain: "Reintentar",
    lastTwoRows: "Últimas dos filas",
    playFromHere: "Jugar desde aquí",
  },

  together: {
    title: "Jugar juntos",
    here: "En este dispositivo",
    hereNote: "Dos tableros en una pantalla. No necesita internet.",
    tooSmall: "En esta pantalla no caben dos tableros.",
    byLink: "Amigos por enlace",
    byLinkNote: "Elige una imagen y envía un enlace. Cada cual juega en su dispositivo.",
    joinNote: "Alguien te envió un enlace o un código.",
    choosePicture: "Elige una imagen",
    next: "Siguiente",
    tooLarge: "En esta pantalla no caben dos tableros así. Elige un tamaño menor.",
    sideBySide: "Duelo",
    guest: "Invitado",
    seat: (number) => `Jugador ${number}`,
    headStart: "Ventaja",
    nobody: "Nadie",
    howMuch: "Cuánta ventaja",
    headStarts: { small: "Poca", medium: "Media", large: "Mucha" },
    headStartNote: "Quien tiene ventaja empieza más cerca de la solución.",
    suggested: "Sugerimos esta ventaja para igualar la partida.",
    seating: "Cómo sentarse",
    nextToEachOther: "Lado a lado",
    facing: "Cara a cara",
    replaces: "Esto pone fin al duelo que está sin terminar.",
    pause: "Pausa",
    anotherPicture: "Otra imagen u otra ventaja",
    wins: (name) => `¡Gana ${name}!`,
    keepGoing: "¡Ánimo, sigue!",
    tally: (won, lost) => `Partidas ganadas: ${won}. Partidas perdidas: ${lost}.`,
    standing: (one, wins, other, otherWins) => `${one} ${wins} – ${otherWins} ${other}`,
    rematchQuestion: "¿Empezar ya la revancha?",
    stillPlaying: (name) => `${name} aún no ha terminado.`,
    end: "Terminar el duelo",
    endQuestion: "¿Terminar el duelo?",
    endDetail: "El marcador se borra. Las partidas jugadas se quedan en Progreso.",
  },

  room: {
    title: "Carrera",
    name: "Tu nombre",
    hostTitle: "Carrera con amigos",
    reach: "Quién puede unirse",
    local: "Este wifi, solo con la app",
    internet: "Cualquiera con el enlace, en app o navegador",
    localNote: "También sirve un punto de acceso. No se usa ningún servidor externo.",
    internetSummary: "Solo los jugadores pueden ver la foto.",
    howItConnects: "Cómo se conecta",
    internetNote:
      "Un servidor repetidor conecta a los jugadores. Ve sus direcciones y puede transportar los datos cifrados, foto incluida, pero no puede leerlos.",
    relay: (url) => `Repetidor: ${url}`,
    create: "Abrir la sala",
    joinTitle: "Unirse a una carrera",
    invitation: "Invitación",
    paste: "Pega el enlace o el mensaje entero",
    join: "Unirse",
    connecting: "Conectando…",
    leavesRoom: "Al unirte, sales de la sala en la que estás.",
    stay: "Seguir en mi sala",
    switchQuestion: "¿Dejar tu carrera por esta?",
    leaveAndJoin: "Salir y unirse",
    qr: "Código QR de la invitación",
    invite: "Invitar amigos",
    copy: "Copiar",
    notCopied: "No se pudo copiar el enlace. Tus amigos pueden escanear el código.",
    share: "Enviar",
    players: (players) => plural(players, { one: "# jugador", other: "# jugadores" }),
    results: "Resultados",
    you: "Tú",
    host: "Anfitrión",
    ready: "Tiene la foto",
    fetching: "Recibiendo la foto…",
    away: "Ausente",
    gaveUp: "Se rindió",
    start: "Empezar carrera",
    waiting: "Esperando a que el anfitrión empiece",
    waitingForRematch: "El anfitrión puede empezar la revancha",
    reconnecting: "Reconectando… Tu tablero está a salvo.",
    getReady: "Prepárate",
    finished: (place) => `Terminaste, puesto ${place} por ahora`,
    toBoard: "Volver al tablero",
    rematch: "Revancha",
    newPhoto: "Otra foto",
    rematchQuestion: "¿Terminar esta carrera?",
    timeNote: "Cada teléfono mide el tiempo de su jugador. Todas las soluciones se comprueban.",
    leave: "Salir",
    leaveQuestion: "¿Salir de la sala?",
    leaveDetail: "Los demás pueden seguir sin ti.",
    leaveAlone: "No hay nadie más, así que la sala se cierra.",
    leaveBoardAlone: "Pierdes tu tablero. No hay nadie más, así que la sala se cierra.",
    openOverInternet: "Abrirla por internet",
    playHere: "Jugar aquí",
    openInApp: "Abrir en la app",
    toRoom: "Volver a la sala",
    waitingForHost: "Esperando al anfitrión",
    hostAdvice:
      "Entrarás en cuanto quien te invitó tenga la carrera en pantalla. Si ya salió, pídele el enlace a otro jugador.",
    wifiAdvice:
      "Comprueba que estás en su mismo wifi o punto de acceso, y que Photoslide tiene permiso de red local en Ajustes.",
    inviteMore: "Invitar a más amigos",
    comeBack: "Vuelve aquí después de enviarlo. Tus amigos solo pueden unirse con esta pantalla abierta.",
    copiedComeBack: "Enlace copiado. Vuelve aquí después de enviarlo para que tus amigos puedan unirse.",
    raceMe: "¿Hacemos una carrera en Photoslide?",
    needsSameWifi: "Tienes que estar en el mismo wifi que yo.",
    joinAnywhere: "Toca el enlace para jugar, sin instalar nada:",
    joinInApp:
      "Toca el enlace, o abre la app, elige «Jugar juntos», luego «Unirse a una carrera», y pega este mensaje:",
    outOfTouch: (names) => `Sin conexión con ${names}.`,
    outOfTouchAdvice:
      "Puede que su teléfono esté en reposo o sin red. Si nadie vuelve en media hora, la sala se cierra.",
    won: (name) => `¡Ganó ${name}!`,
    youWon: "¡Ganaste!",
    leads: (name) => `Va ganando ${name}`,
    youLead: "Vas ganando",
    undecided: "Alguien que empezó tarde o está sin conexión aún puede hacer mejor tiempo.",
    wonLate: (name) => `${name} ganó la carrera anterior. Su resultado llegó con la revancha ya empezada.`,
    youWonLate: "Ganaste la carrera anterior. Tu resultado llegó con la revancha ya empezada.",
    photoWithheld: "La foto se verá de nuevo cuando vuelva la conexión.",
    winner: "Ganó",
    wins: (wins) => plural(wins, { one: "# victoria", other: "# victorias" }),
    late: (time) => `Empezó ${time} tarde`,
    watch: "Mirar",
    watchPlayer: (name) => `Mirar a ${name}`,
    boardsAtStake: (names) => `Aún sin terminar: ${names}. La revancha borra su tablero.`,
    boardLost: "El anfitrión empezó la revancha antes de que terminaras.",
    leaveBoard: "Pierdes tu tablero y, si vuelves, tu reloj habrá seguido corriendo.",
    leaveUnheard: "Nadie ha recibido aún tu resultado y podría perderse. Espera a que vuelva otro jugador.",
    removePlayer: "Quitar a un jugador",
    removeQuestion: (name) => `¿Quitar a ${name}?`,
    removeDetail:
      "No recibirá más fotos. Los enlaces ya enviados dejan de funcionar y la sala recibe uno nuevo.",
    remove: "Quitar",
    replaceLink: "Cambiar el enlace",
    replaceQuestion: "¿Cambiar el enlace?",
    replaceDetail:
      "Los enlaces ya enviados dejan de funcionar, también para quien haya salido. Quienes están en la sala se quedan.",
    replace: "Cambiar",
    replaced: "La sala tiene un enlace nuevo.",
    deletionNote:
      "La carrera guarda su propia copia, y la envía a quien se una, hasta que el anfitrión elija otra foto o salgan todos.",
  },

  coach: {
    aims: {
      bring: (n) => `Lleva ${tile(n)} a la marca.`,
      park: (n) => `Por ahora, deja ${tile(n)} en la marca.`,
      beside: (n) => `Lleva ${tile(n)} a la marca, junto a la que espera.`,
      turn: () => "Sigue las flechas y entrarán dos fichas a la vez.",
      free: () => "Sigue las flechas para sacar una ficha atascada.",
      corner: () => "Sigue las flechas hasta colocar las últimas fichas.",
    },
    destination: (number, row, column) => `La ficha ${number} va a la fila ${row}, columna ${column}.`,
    locked: (runs) =>
      `No muevas: ${runs.map(([first, last]) => (first === last ? first : `${first} a ${last}`)).join(", ")}.`,
    broke: (n) => (n === null ? "Moviste una ficha que debía quedarse." : `La ficha ${n} debía quedarse.`),
    strayed: "Te saliste de las flechas.",
    more: "Toca «Pista» otra vez para ver flechas.",
    done: "Paso completado.",
  },

  progress: {
    title: "Progreso",
    days: (days) => plural(days, { one: "# día de juego", other: "# días de juego" }),
    parts: { journey: "Viaje", month: "Mes", bests: "Récords", games: "Partidas" },
  },

  players: {
    title: "Jugadores",
    who: "¿Quién juega?",
    about: "Cada jugador tiene sus partidas, su viaje, sus récords y sus ajustes. El álbum es de todos.",
    unnamed: "Jugador 1",
    add: "Añadir jugador",
    change: "Jugador",
    name: "Nombre",
    newName: "Nombre del nuevo jugador",
    colour: "Color",
    colours: ["Rojo", "Azul", "Verde", "Morado", "Rosa", "Turquesa", "Marrón", "Gris"],
    child: "Peque",
    childNote: "Sin textos ni puntos. No puede borrar, compartir ni cambiar nada.",
    delete: "Borrar este jugador",
    deleteQuestion: (name) => `¿Borrar a ${name}?`,
    deleteDetail: "Sus partidas, su viaje y sus récords se borran para siempre. El álbum se queda.",
    endsMatch: "Esto pone fin a su duelo.",
    sharedAlbum: "El álbum es de todos. Las partidas de los demás siguen con números.",
  },

  child: {
    grownUps: "Para adultos",
    ask: "Para cambiar de jugador, toca estos números:",
    digits: (digits) => digits.map((digit) => SMALL_NUMBERS[digit]).join(", "),
    wrong: "Ese no era el número",
    waiting: "Llegó algo para que lo vea un adulto.",
  },

  safety: {
    reminder:
      "Comparte solo con gente que conozcas y de confianza. Pueden quedarse con lo que envíes, y en internet no todos son quienes dicen ser. Nunca des tu dirección. Si algo te incomoda, sal y cuéntaselo a alguien de confianza.",
    switch: "Compartir y carreras por enlace",
    switchNote:
      "Si se desactiva, no podrá enviar imágenes ni resultados, ni competir con otros dispositivos.",
    report: "Denunciar",
    reportAndLeave: "Denunciar y salir",
    reportTitle: "Denunciar a alguien",
    copyReport: "Copiar la denuncia",
    writeReport: "Escribir la denuncia",
    reportHow:
      "Se copia una denuncia con los nombres. Pégala en un mensaje a esta dirección y cuenta qué pasó. Una captura de pantalla ayuda.",
    copied: "Denuncia copiada.",
    notCopied: "No se pudo copiar. Escribe a la dirección de arriba.",
    aboutRace: "Denuncia de Photoslide: una carrera",
    aboutPuzzle: "Denuncia de Photoslide: un puzle que recibí",
    whatHappened: "Qué pasó:",
    contact: "Contacto",
    brief: "Comparte solo con gente que conozcas y en quien confíes.",
  },

  journey: {
    step: (number) => `Nivel ${number}`,
    next: "Siguiente nivel",
    jump: "¿Muy fácil? Salta niveles",
    assisted: "Resuélvelo sin ayuda para ganar la tercera estrella.",
    chapters: [
      "Primeras jugadas",
      "El truco",
      "Todo el método",
      "Cuatro por cuatro",
      "El camino más corto",
      "Bien mezclado",
      "Sin la imagen",
      "Tableros grandes",
      "La cima",
    ],
    feats: {
      shortest: "Halla el camino más corto y gana tres estrellas.",
      hidden: "Para ganar tres estrellas, no uses la imagen ni los números.",
    },
    techniques: {
      bring: { name: "Lleva una ficha a su lugar" },
      park: { name: "Deja una ficha en la esquina" },
      beside: { name: "Pon la última debajo" },
      turn: { name: "Desliza las dos" },
      free: { name: "Saca una ficha atascada" },
      lastRows: { name: "Las últimas dos filas" },
      corner: { name: "La última esquina" },
    },
  },

  review: {
    open: "Repasar",
    title: "Repaso",
    copy: "Copiar",
    copied: "Se copiaron la mezcla y las jugadas.",
    notCopied: "No se pudieron copiar.",
    working: "Calculando…",
    empty: "En esta partida no se movió ninguna ficha.",
    graph: (isExact) => (isExact ? "Jugadas que faltan" : "Jugadas que faltan, aproximadas"),
    distance: (count, isExact) =>
      plural(
        count,
        isExact
          ? { one: "falta # jugada", other: "faltan # jugadas" }
          : { one: "falta # jugada, aprox.", other: "faltan unas # jugadas" },
      ),
    pace: (tapsPerSecond) => `${tapsPerSecond} toques por segundo`,
    stages: "Etapa por etapa",
    rest: "Toda la imagen a la vez",
    unfinished: "sin terminar",
    shortWay: (count) => `Camino corto: ${moves(count)}`,
    costliest: "La más costosa",
    advice: (stage, count) => `«${stage}» fue lo que más te costó: ${couldSave(count)}.`,
    noStages:
      "Esta partida no tuvo etapas: ni la fila de arriba ni la columna izquierda se terminaron por separado.",
    couldSave: (count) => `${capital(couldSave(count))}.`,
    stoppedAt: (stage) => `Te quedaste en «${stage}». Toca «Ver cómo» para aprender a terminar.`,
    noneCostly: "Ninguna etapa te costó mucho. ¡Bien jugado!",
    show: "Ver cómo",
    retry: "Reintentar",
    backToGame: "Volver a mi partida",
  },

  paste: {
    title: "Pegar un tablero",
    field: "Tablero",
    how: "Escribe las fichas fila por fila, con / entre las filas y 0 para el hueco. También sirve lo que da «Copiar» en un repaso.",
    play: "Jugar",
    problems: {
      empty: "Primero pega o escribe un tablero.",
      tooLong: "Ese texto es demasiado largo para un tablero. El límite es 1 MB.",
      onlyMoves: "Eso son solo jugadas. Pega también el tablero que va antes.",
      noSpaces: "Pon un espacio entre los números, así: 1 2 3/4 5 6/0 7 8.",
      noGap: "Este tablero no tiene hueco. Escribe 0 donde va.",
      missingRow: "A este tablero le falta una fila.",
      notATile: (word) => `«${word}» no es una ficha. Usa números, con 0 para el hueco.`,
      ragged: (row) => `La fila ${row} no mide lo mismo que la primera.`,
      size: "Un tablero tiene de 3 a 10 filas de 3 a 10 fichas, con / entre las filas.",
      tooHigh: (number) => `El número ${number} es demasiado alto para un tablero de este tamaño.`,
      repeated: (twice, missing) => `El ${twice} está dos veces y falta el ${missing}.`,
      unsolvable: "Este tablero no tiene solución. Intercambia dos fichas y la tendrá.",
      solved: "Este tablero ya está resuelto.",
    },
  },

  challenge: {
    title: "Reto",
    send: "Enviar",
    sendTitle: (name) => (name ? `Un puzle para ${name}` : "Enviar este puzle"),
    yourName: "Tu nombre",
    note: "Una nota para cuando gane",
    preview: "La imagen para enviar: las fichas mezcladas y un código",
    making: "Creando la imagen",
    notSecret: "Va mezclada, pero no es secreta: quien la reciba puede ver la foto y leer la nota.",
    share: "Enviar",
    save: "Guardar",
    saved: "Imagen guardada.",
    maybeSaved: "Mira en tus descargas. Si no hay nada, toca Ampliar y haz una captura.",
    maybeShared: "Si no pasó nada, toca Ampliar y haz una captura.",

    from: (name) => `${name || "Alguien"} te envió un puzle`,
    teaser: "Las fichas mezcladas",
    toBeat: (moves, time) => `A superar: ${moves}, ${time}`,
    hasNote: "Resuélvelo para ver la imagen y leer la nota.",
    hasNoNote: "Resuélvelo para ver la imagen.",
    play: "Jugar",
    continue: "Seguir",
    seeResult: "Ver mi resultado",
    line: (name) => `De ${name}`,

    brokenPicture: "La imagen con la que no se puede jugar",
    chooseAnother: "Elegir otra",
    usePlain: "Usar como foto normal",
    pasteOrDrop: "También puedes pegar la imagen o soltarla en esta página.",
    choosePicture: "Elegir la imagen",

    you: "Tú",
    sender: "Remitente",
    withHelp: "con ayuda",
    sendResult: "Enviar resultado",
    sendBack: "Devolver el reto",

    shareTitle: "Enviar tu victoria",
    shareAs: "Qué enviar",
    asChallenge: "Un reto",
    withScore: "Incluir mi resultado",
    copyLink: "Copiar enlace",
    linkHint: "Hacen falta la imagen y el enlace. Si el chat no muestra el enlace, pégalo ahí.",
    linkCopied: "Enlace copiado. Pégalo en el chat, junto a la imagen.",
    linkNotCopied: "No se pudo copiar el enlace. Pueden escanear el código de la imagen.",
    asResult: "Un vídeo",
    resultPreview: "El vídeo para enviar: las fichas forman la imagen y aparecen tus estrellas",
    makingFilm: "Creando el vídeo",
    playFilm: "Ver el vídeo",
    filmSaved: "Vídeo guardado.",
    filmMaybeSent: "Si no se guardó ni se envió nada, mantén pulsado el vídeo mientras se reproduce.",
  },

  card: {
    atSite: "Para jugar, guarda esta imagen y entra en:",
    inApp: "Para jugar, guarda esta imagen y elígela en esta app:",
    tapLink: "Para jugar, guarda la imagen y toca este enlace:",
    part: (part, parts) => `${part} de ${parts}`,
    fromSet: (name) => `${name || "Alguien"} te envió fotos para armar`,
    tapLinkForSet: "Para jugar, guarda todas las imágenes y toca este enlace:",
  },

  send: {
    title: "Enviar un puzle",
    choose: "Elige una serie o una imagen. Se envía mezclada, por cualquier chat.",
    several: (puzzles) => `Enviar ${photos(puzzles)}`,
    tooMany: (limit) =>
      `Se envían hasta ${limit} fotos a la vez. Toca Seleccionar, elige cuáles y luego Enviar.`,
    captions: "El pie de cada foto va como su nota.",
    otherNote: "Una nota para las que no tienen pie",
    making: (made, all) => `Creando los puzles: ${made} de ${all}`,
    shareRest: (more) => `Compartir ${more} más`,
    partly: (gone, all) => `Compartidas: ${gone} de ${all}. Comparte el resto en el mismo chat.`,
    allSaved: "Imágenes guardadas. Envíalas todas por cualquier chat.",
    enlarge: "Ampliar",
    asGift: "Un regalo",
    sent: "Enviado",
    sentSome: (sent) => `Enviadas: ${sent}`,
    sentOn: (date) => `Enviada el ${date}`,
    heart: "Enviar un corazón",
    addWords: "Añadir tu nombre o unas palabras",
    words: "Unas palabras, si quieres",
    heartPreview: "El vídeo para enviar: las fichas forman la imagen y aparece un corazón",
  },

  gift: {
    inChat: "El puzle es la imagen de fichas mezcladas que tienes en el chat.",
    save: "Guárdala desde el chat o haz una captura.",
    choose: "Vuelve aquí y elígela.",
    firstSlide: "Toca la ficha con la flecha. Sigue deslizando hasta completar la imagen.",
    readNote: "Leer nota",
    noteTitle: "Una nota para ti",
    beat: (name) => (name ? `¡Le ganaste a ${name}!` : "¡Ganaste el reto!"),
  },

  scanner: {
    scan: "Escanear el QR",
    aim: "Apunta la cámara al código QR del anfitrión",
    refusedOnPhone: "Photoslide no tiene permiso para usar la cámara. Dáselo en Ajustes, o pega el enlace.",
    refused: "Este sitio no tiene permiso para usar la cámara. Dáselo en el navegador, o pega el enlace.",
    absent: "Este dispositivo no tiene cámara. Pega el enlace.",
    failed: "La cámara no da imagen. Cierra otras apps que la usen, o pega el enlace.",
  },

  camera: {
    take: "Hacer una foto",
    shutter: "Disparador",
    switch: "Cambiar de cámara",
    useApp: "Usar la app de cámara",
    refusedOnPhone: "Photoslide no tiene permiso para usar la cámara. Dáselo en Ajustes, o elige una foto.",
    refused: "Este sitio no tiene permiso para usar la cámara. Dáselo en el navegador, o elige una foto.",
    absent: "Este dispositivo no tiene cámara. Elige una foto.",
    failed: "La cámara no da imagen. Cierra otras apps que la usen, o elige una foto.",
  },

  about: {
    title: "Acerca de",
    version: (version) => `Versión ${version}`,
    privacy: "Privacidad",
    policy: [
      {
        heading: "No se recopila nada",
        text: "Photoslide no tiene cuentas, anuncios, rastreo ni servidor propio. Al jugar a solas no se envía nada.",
      },
      {
        heading: "En este dispositivo",
        text: "Tus fotos, partidas y ajustes se quedan aquí hasta que los borres o elimines la app, aunque un navegador puede borrarlos antes. Si haces una copia de seguridad, los contiene todos. Photoslide solo ve las fotos que eliges y las guarda sin su ubicación. Busca caras solo para encuadrar la foto, en este dispositivo, y de ellas no guarda más que el encuadre. También se guarda el día en que se tomó cada foto, que solo sale de aquí en una copia de seguridad. Un iPhone o iPad incluye estos datos en su propia copia de seguridad.",
      },
      {
        heading: "En una carrera",
        text: "Los demás jugadores reciben tu nombre, tu progreso y tu dirección de red, y la parte encuadrada de la foto del anfitrión. Todo viaja cifrado. Una carrera por internet usa un repetidor, gestionado por n0 salvo que el anfitrión indique otro. El repetidor ve direcciones de red, horas y cantidades de datos, pero no lo que se envía. Para encontrarlo puede usarse un servicio DNS público.",
      },
      {
        heading: "Lo que compartes",
        text: "Un reto contiene la parte encuadrada de tu foto, con el nombre, la nota y el resultado que añadas. Va mezclado, pero no es secreto: quien lo reciba puede recomponerlo.",
      },
      {
        heading: "La cámara",
        text: "Solo se enciende mientras haces una foto o escaneas un código QR. La foto que haces va a tu álbum. Nada más de lo que ve se guarda ni se envía.",
      },
      {
        heading: "En un navegador",
        text: "Quien aloja el sitio ve tu dirección de red cuando se cargan sus archivos. Al borrar los datos del sitio se elimina todo lo guardado, y Safari lo hace por su cuenta tras una semana sin visitas, salvo que Photoslide esté en la pantalla de inicio.",
      },
    ],
    licences: "Licencias de código abierto",
    licencesNote: "Photoslide se apoya en el trabajo de estos proyectos. Cada versión usa algunos de ellos.",
    licencesFailed: "No se pudieron cargar las licencias. En un navegador hace falta conexión.",
  },

  dates: {
    today: "Hoy",
    yesterday: "Ayer",
  },

  daily: {
    title: "Puzle del día",
    note: "La mezcla es la misma para todos. La del lunes es fácil, y la del domingo, la más difícil.",
    surprise: "La imagen es sorpresa",
    earlier: "Mes anterior",
    later: "Mes siguiente",
    status: { playing: "Empezado", won: "Resuelto", gaveUp: "Te rendiste" },
    open: { new: "Jugar", playing: "Seguir", won: "Ver mi resultado", gaveUp: "Abrir de nuevo" },
    share: "Enviar",
    shareTitle: "Photoslide del día",
    copied: "Copiado",
    failed: "No se pudo copiar",
  },

  album: {
    title: "Álbum",
    solved: "Resuelto",
    none: "Elige tus propias fotos, hasta 100 a la vez, y se guardarán aquí.",
    collected: (done, all) => `Resueltos: ${done} de ${all}`,
    keep: "Guardar foto",
    kept: "En tu álbum",
    select: "Seleccionar",
    done: "Listo",
    sent: "Recibidas",
    deleteSentDetail:
      "También se borran sus partidas sin terminar. Las terminadas se quedan en Progreso, con el nombre y la nota de quien la envió, hasta que las borres allí.",
    deleteQuestion: (count) => `¿Borrar ${photos(count)}?`,
    deleteDetail: () =>
      "También se borran sus partidas sin terminar, y el puzle del día pasa a otra imagen. Tu galería y tus récords no cambian.",
    builtIn: "Imágenes del juego",
    loose: "Otras fotos",
    addedOn: (date) => `Añadida el ${date}`,
    place: (number, all) => `${number} de ${all}`,
    selectAll: "Seleccionar todo",
    selected: (count) => `Selección: ${count}`,
    move: "Mover",
    addTo: "A una serie",
    takeOut: "Sacar",
    dissolve: "Deshacer",
    moveWhere: "Ahora toca el lugar de destino.",
    moved: (place) => `Ahora está en el lugar ${place}.`,
    newSet: "Nueva serie",
    addedTo: (set) => `Se añadió a «${set}».`,
    takenOut: "Ya no está en esta serie, pero sigue en tu álbum.",
    dissolveQuestion: (count) => (count === 1 ? "¿Deshacer esta serie?" : `¿Deshacer ${count} series?`),
    dissolveDetail: "Las fotos se quedan en tu álbum. El nombre y el orden se pierden.",
    rename: "Poner nombre a la serie",
    nameNote: "Sin nombre, una serie lleva sus fechas.",
    caption: "Pie de foto",
    captionNote: "Aparece al resolver la foto.",
    unsolved: "Resuélvela para verla entera.",
    playAgain: "Jugar otra vez",
    frame: "Encuadrar",
    previous: "Imagen anterior",
    allSolved: "¡Las resolviste todas!",
    together: "Verlas todas",
    nextSet: "Siguiente serie",
    missing: (parts) => `Aún por llegar: ${parts}`,
  },

  deleted: {
    game: "Partida borrada.",
    withPicture: "Partida borrada, junto con la imagen que traía.",
    undo: "Deshacer",
  },

  backup: {
    title: "Copias y borrado",
    about:
      "Una copia de seguridad es un archivo con todas tus fotos, partidas y ajustes. Restáurala en cualquier teléfono, tableta o navegador.",
    never: "Aún no hay copia",
    last: (date) => `Última copia: ${date}`,
    make: "Guardar una copia",
    restore: "Restaurar una copia",
    merges:
      "Al restaurar, la copia se suma a lo que hay aquí y no se pierde nada más reciente. Quien tenga el archivo puede ver tus fotos.",
    making: "Guardando la copia",
    reading: "Leyendo la copia",
    restoring: "Restaurando",
    saved: "Copia guardada.",
    downloaded: "La copia se entregó a tu navegador. Comprueba que está en tus descargas.",
    restored: (games, added) =>
      games + added === 0
        ? "Todas las partidas y fotos de esa copia ya están aquí."
        : `${plural(games, { one: "# partida", other: "# partidas" })} y ${photos(added)} restauradas.`,
    missingPhotos: (missing) =>
      plural(missing, {
        one: "# foto faltaba en la copia o estaba dañada.",
        other: "# fotos faltaban en la copia o estaban dañadas.",
      }),
    unsoundRows: "Se omitieron algunos datos dañados de la copia.",
    offer: "Este navegador puede borrar tus partidas. Protégelas",
    decline: "Ahora no",
    riskTitle: "Protege tus partidas",
    risk: "Un navegador puede borrar las partidas y fotos de un sitio. Safari lo hace tras una semana sin visitas. En tu pantalla de inicio se conservan.",
    riskSteps: [
      "Toca «Guardar una copia».",
      "En el menú del navegador o en Compartir, elige «Añadir a pantalla de inicio» o «Agregar a Inicio».",
      "Abre Photoslide desde ahí. Si aparece vacío, elige «Restaurar una copia» en sus Ajustes.",
    ],
    deleteEverything: "Borrar todo",
    deleteQuestion: "¿Borrar todo?",
    deleteDetail:
      "Las fotos, partidas, récords, nombres y ajustes de Photoslide en este dispositivo se borran para siempre. Tu galería y tus copias de seguridad se conservan.",
  },

  restore: {
    title: "En esta copia",
    games: (games) => plural(games, { one: "# partida", other: "# partidas" }),
    photos,
    nameless: "Jugador sin nombre",
    who: "¿Quién es en este dispositivo?",
    someoneNew: "Alguien nuevo",
    leaveOut: "No incluir",
    willBeAdded: "Se añadirá a este dispositivo.",
    known: "Ya juega en este dispositivo.",
    knownAs: (name) => `Juega en este dispositivo como ${name}.`,
    forGood: "Sus partidas y victorias pasan al jugador que elijas. No se puede deshacer.",
    confirm: "Restaurar",
    nothing: "No se añadió ninguna partida ni foto.",
    added: (names) => `Ahora en este dispositivo: ${names}.`,
  },

  history: {
    none: "Aquí aparecen las partidas que terminas o en las que te rindes, para que vuelvas a abrirlas.",
    daily: (date) => `Puzle del día, ${date}`,
    challenge: "Reto",
    race: "Carrera",
    givenBoard: "Tablero dado",
    gaveUp: (count) => `Te rendiste tras ${moves(count)}`,
    assisted: "con ayuda",
    unfinished: (count) => `La sala se cerró tras ${moves(count)}`,
    cutShort: (count) => `Sin terminar, tras ${moves(count)}`,
    place: (place) => `Puesto ${place}`,
    youWon: "Ganaste",
    youLed: "Ibas ganando",
    won: (name) => `Ganó ${name}`,
    led: (name) => `Iba ganando ${name}`,
    deleteGames: "Borrar partidas",
  },

  trends: {
    wins: solved,
    best: "Récord",
    average: (games) => plural(games, { one: "Última partida", other: "Promedio de las últimas\u00a0#" }),
    trend: "Tendencia",
  },

  options: {
    levelNotes: {
      gentle: "A pocas jugadas de la solución",
      medium: "Mezclado a medias",
      full: "Mezclado del todo",
    },
    markHome: "Marcar fichas colocadas",
    calm: "Juego tranquilo",
    calmNote: "Oculta el reloj y las jugadas hasta el final",
    sounds: "Sonidos",
    hints: "Pistas",
    coach: "Enséñame",
    coachNote: "La pista explica el siguiente paso de un método que puedes aprender.",
    shortest: "Camino corto",
    shortestNote: "La pista señala la siguiente jugada del camino más corto que encuentre.",
    publicRelays: "Repetidores públicos",
    address: "Dirección",
    notAnAddress: "Esa no es la dirección de un repetidor. Debe parecerse a https://relay.example.org.",
    save: "Guardar",
    details: "Copiar detalles",
    detailsNote: "Para informar de un problema. Sin fotos ni nombres.",
  },

  system: {
    needsScript: "Photoslide necesita JavaScript.",
    oldBrowser:
      "Este navegador es demasiado antiguo para Photoslide o tiene WebAssembly desactivado. Actualízalo o abre este enlace en otro navegador. Un iPhone o iPad necesita iOS 16.4 o posterior.",
    oldWebView:
      "Photoslide necesita un visor web más reciente. En Android, actualiza WebView del sistema Android y Chrome en Play Store. En un iPhone o iPad, actualiza el sistema.",
    ios: {
      NSCameraUsageDescription: "La cámara hace una foto para un puzle o lee el código QR de una invitación.",
      NSLocalNetworkUsageDescription:
        "Las salas se conectan con los demás jugadores de tu wifi o punto de acceso.",
      NSPhotoLibraryAddUsageDescription: "Las imágenes que decidas guardar se añaden a tus fotos.",
      NSPhotoLibraryUsageDescription: "La foto que elijas se convierte en el puzle.",
    },
  },

  siteFaults: {
    storageNewer:
      "Tus partidas se guardaron con un Photoslide más reciente. Conéctate a internet, cierra esta página y vuelve a abrirla.",
    otherVersion:
      "Esa sala usa otra versión de Photoslide. Cierra esta página y vuelve a abrir el enlace. Si no funciona, el anfitrión necesita la última versión.",
    challengeNewer:
      "Este puzle se hizo con un Photoslide más reciente. Conéctate a internet, cierra esta página y vuelve a abrirla.",
    unreachable: "El anfitrión no respondió. Comprueba que su sala sigue abierta y en pantalla.",
    relayUnreachable: "El repetidor no respondió. Revisa tu conexión a internet o prueba con otra red.",
    noNetwork: "No hay conexión. Comprueba que tienes internet y vuelve a intentarlo.",
  },

  faults: {
    cancelled: "Cancelado.",
    outOfStep: "El tablero se recuperó de la partida guardada.",
    badSize: "Un tablero tiene de 3 a 10 fichas por lado.",
    unexpected:
      "Algo salió mal. Si sigue pasando, informa del problema con «Copiar detalles», en la sección «Para expertos» de Ajustes.",
    pickLost: "El sistema reinició Photoslide antes de que llegara tu foto. Vuelve a elegirla.",
    shareEmpty: "La foto no llegó. Elígela desde Photoslide.",
    photoUnreadable: "No se pudo leer ese archivo. Puede que se haya movido o borrado.",
    photoEmpty: "Ese archivo está vacío. Si está en la nube, descárgalo primero.",
    notAPicture: "Ese archivo no es una imagen. Elige un JPEG, HEIC, PNG, WebP, GIF o BMP.",
    photoUnsupported: ({ format }) =>
      `Photoslide no puede abrir archivos ${formatName(format)}. Guárdalo como JPEG o haz una captura de pantalla.`,
    photoIncomplete: "Esa foto está incompleta. Deja que termine de descargarse y vuelve a intentarlo.",
    photoDamaged: "Esa foto está dañada. Prueba con otra.",
    tooManyBytes: ({ megabytes }) =>
      `Ese archivo supera el límite de ${megabytes} MB. Prueba con una copia más pequeña.`,
    tooManyPixels: ({ width, height }) =>
      `Esa foto, de ${width} × ${height} píxeles, es demasiado grande. Prueba con una copia más pequeña.`,
    tooManyPhotos: ({ limit }) => `Son demasiadas a la vez. Elige hasta ${photos(limit)}.`,
    challengeAmongPhotos: "Eso es un puzle que alguien envió. Para jugarlo, elígelo por separado.",
    storageFull:
      "No queda espacio, así que eso no se guardó. Todo lo anterior está a salvo. Libera espacio y sigue.",
    storageDamaged: "No se pudieron leer algunos datos guardados. Vuelve a intentarlo.",
    storageNewer: "Tus partidas se guardaron con un Photoslide más reciente. Actualiza la app para abrirlas.",
    storageFailed: "No se pudo guardar. Todo lo anterior está a salvo. Comprueba que hay espacio libre.",
    saveFailed: "No se pudo guardar ahí la imagen. Elige otra carpeta o comprueba que hay espacio libre.",
    mended: ({ gamesKept, gamesLost, isCutOff }) =>
      "Tus datos guardados estaban dañados y se repararon. " +
      (isCutOff
        ? `Puede que falten partidas. ${plural(gamesKept, { one: "Te queda # partida.", other: "Te quedan # partidas." })}`
        : gamesLost === 0
          ? "No se perdió ninguna partida."
          : plural(gamesLost, { one: "Se perdió # partida.", other: "Se perdieron # partidas." })),
    giftFound:
      "Alguien te envió esta imagen, pero su puzle se perdió al dañarse los datos guardados. Aún puedes usarla como foto.",
    picturesLost:
      "El archivo con tus fotos estaba dañado y algunas no se pudieron leer. Tus partidas están a salvo. Restaura una copia o vuelve a elegir esas fotos.",
    notABackup: "Ese archivo no es una copia de seguridad de Photoslide. No se cambió nada.",
    backupCutOff:
      "Esa copia está incompleta. Deja que termine de transferirse y vuelve a intentarlo. No se cambió nada.",
    backupDamaged: "Esa copia está dañada. No se cambió nada.",
    backupNewer:
      "Esa copia es de un Photoslide más reciente. Actualiza y vuelve a intentarlo. No se cambió nada.",
    backupHasPassword:
      "Ese archivo tiene contraseña. Elige la copia tal como la guardó Photoslide, sin contraseña. No se cambió nada.",
    backupInZip:
      "La copia está dentro de ese archivo zip. Descomprímelo y elige la copia. No se cambió nada.",
    backupTooLarge: "Esa copia supera el límite de tamaño. No se cambió nada.",
    backupUnreadable: "No se pudo leer ese archivo. Puede que se haya movido o borrado. No se cambió nada.",
    backupNotSaved: "No se pudo guardar la copia. Comprueba que hay espacio libre o elige otro lugar.",
    missing: "Esa partida o foto ya no está aquí.",
    badInvitation: "Esa invitación está incompleta. Copia el enlace entero o escanea el código QR.",
    badName: "Escribe un nombre corto que los demás puedan leer.",
    badRelay: "El repetidor de Ajustes no es una dirección web. Corrígelo o déjalo vacío.",
    badRoomPhoto: "No se pudo usar la foto de la sala. El anfitrión puede elegir otra.",
    roomFull: "Esa sala está llena, con 16 jugadores. Vuelve a intentarlo cuando salga alguien.",
    roomSilent: "Tu sala se cerró porque nadie más dio señales en media hora.",
    outOfTouch: "Podrás guardar la foto cuando vuelva la conexión con la sala.",
    roomEnded: "Esa sala ya se cerró. Pide otra invitación.",
    otherVersion: "Esa sala usa otra versión de Photoslide. Actualiza la app en los dos dispositivos.",
    unreachable:
      "El anfitrión no respondió. Comprueba que su sala sigue abierta y en pantalla, que estás en su mismo wifi o punto de acceso, y que Photoslide tiene permiso de red local en Ajustes.",
    relayUnreachable:
      "El repetidor no respondió. Revisa tu conexión a internet o haz la carrera en el mismo wifi.",
    noNetwork:
      "Este dispositivo no está en ninguna red wifi. Conéctate a una, activa un punto de acceso o haz la carrera por internet.",
    notHost: "Solo el anfitrión puede hacer eso.",
    localNetworkRefused:
      "Photoslide no tiene permiso para usar la red local. Permite «Dispositivos cercanos» en Ajustes o haz la carrera por internet.",
    storageInUse:
      "Photoslide ya está abierto en otra ventana o pestaña. Sigue allí, o ciérrala y vuelve a intentarlo.",
    storageTemporary: "Aquí no se puede guardar nada, así que tus partidas y fotos se perderán al cerrar.",
    pictureMissing: "Esa imagen falta o está dañada. Vuelve a elegir la foto.",
    slidesLost: "Parte de una partida guardada estaba dañada. Sigue desde la última jugada que se pudo leer.",
    badBoard:
      "Ese tablero no tiene solución. Comprueba que cada número aparece una vez, con 0 para el hueco.",
    nameTaken: "Ya hay un jugador con ese nombre. Elige otro.",
    tooManyPlayers: ({ limit }) =>
      `Un dispositivo admite hasta ${plural(limit, { one: "# jugador", other: "# jugadores" })}.`,
    notForChildren: "Solo un adulto puede hacer eso.",
    sharingOff:
      "Este jugador no puede compartir ni jugar carreras por enlace. Un adulto puede activarlo en Jugadores.",
    badDate: "No hay puzle para ese día.",
    workerCrashed: "Eso fue demasiado para este dispositivo y se detuvo. Tus partidas están a salvo.",
    alreadyInRoom: "Ya estás en esta sala.",
    invitationReplaced: "Esa invitación ya no funciona. Pídele otra a alguien de la sala.",
    removed: "El anfitrión te quitó de esta sala.",
    needsApp:
      "Esta carrera está en el wifi del anfitrión, y un navegador no puede entrar. Ábrela en la app, o pídele una sala para cualquiera con el enlace.",
    unsuitableNetwork:
      "Esta red no da las direcciones locales que necesita una sala por wifi. Usa un punto de acceso o haz la carrera por internet.",
    badChallengeText:
      "El nombre o la nota son demasiado largos, o tienen caracteres que no se pueden enviar.",
    challengeCutOff:
      "La imagen de este puzle está cortada. Guárdala entera desde tu chat y vuelve a intentarlo.",
    challengeUnreadable:
      "La imagen de este puzle es demasiado pequeña o borrosa para leerla. Guárdala a tamaño completo o pídela de nuevo.",
    challengeNewer: "Este puzle se hizo con un Photoslide más reciente. Actualiza para jugarlo.",
    downloadFailed: "No se pudo descargar una parte del juego. Revisa tu conexión y vuelve a intentarlo.",
    textTooLong: ({ limit }) => `Es demasiado largo. Usa hasta ${limit} caracteres.`,
  },
};
