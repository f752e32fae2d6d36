import type { Direction } from "../board/rules";
import { album } from "./draft/album.ko";
import { challenge } from "./draft/challenge.ko";
import { coach } from "./draft/coach.ko";
import { phone } from "./draft/phone.ko";
import { photo } from "./draft/photo.ko";
import { rooms } from "./draft/rooms.ko";
import { web } from "./draft/web.ko";
import { merged } from "./draft/merge";
import type { base as english, Text } from "./en";

const ways: Record<Direction, string> = { up: "위로", down: "아래로", left: "왼쪽으로", right: "오른쪽으로" };
const builtIn: Record<string, string> = { harbour: "항구", balloons: "열기구", reef: "산호초" };

/** Formats come named in English, some with a word or two beside the name. */
const FORMAT_WORDS: Record<string, string> = {
  "HEIF with scaled transparency": "투명도 크기가 다른 HEIF",
  "non-HEVC": "HEVC가 아닌",
  "arithmetic-coded": "산술 부호화",
  "12-bit": "12비트",
  " or ": " 또는 ",
  camera: "카메라",
  video: "동영상",
  sequence: "연속 사진",
  extended: "확장",
  layered: "레이어",
  lossless: "무손실",
  hierarchical: "계층형",
};

function inKorean(format: string): string {
  return Object.entries(FORMAT_WORDS).reduce(
    (name, [english, korean]) => name.replace(english, korean),
    format,
  );
}

const base: typeof english = {
  language: "한국어",
  back: "뒤로",
  cancel: "취소",
  close: "닫기",
  delete: "삭제",
  retry: "다시 시도",
  size: (columns, rows) => `${columns} × ${rows}`,
  moveCount: (moves) => `${moves}수`,
  placed: (placed, tiles) => `${tiles}개 중 ${placed}개 제자리`,
  stars: (stars) => `별 3개 중 ${stars}개`,
  levels: { gentle: "살짝", medium: "적당히", full: "완전히" },

  home: {
    play: "시작",
    continue: "이어 하기",
    unfinished: "하던 게임",
    showAll: (games) => `${games}개 모두 보기`,
    pictures: "그림과 사진",
    builtIn: (id) => builtIn[id] ?? id,
    photo: (number) => `사진 ${number}`,
    choosePhoto: "사진 고르기",
    join: "대결 참가",
    deleteGame: "이 게임 삭제",
    deleteGameQuestion: "이 게임을 삭제할까요?",
    deleteGameDetail: "이동 수와 시간도 함께 지워져요. 사진은 그대로 남아요.",
    opening: "사진을 여는 중",
    rematchTitle: "재대결할 사진",
  },

  records: {
    title: "기록",
    size: "크기",
    wins: "완성",
    moves: "최소 이동",
    time: "최단 시간",
    none: "퍼즐을 완성하면 여기에 기록이 쌓여요.",
    note: "힌트나 풀이를 본 게임은 완성 횟수에는 들어가지만 최고 기록이 되지는 않아요.",
  },

  settings: {
    title: "설정",
    numbers: "조각에 번호 표시",
    haptics: "진동",
    language: "언어",
    system: "시스템",
    relay: "인터넷 대결용 중계 서버",
    relayNote: "비워 두면 iroh의 공개 중계 서버를 써요. 인터넷으로 연 대결에서만 쓰여요.",
    privacy: "계정도 광고도 없어요. 사진은 그 사진으로 연 대결의 참가자에게만 보내요.",
  },

  setup: {
    title: "새 퍼즐",
    frame: "자르기. 방향키로 사진을 옮기고 더하기, 빼기 키로 확대하거나 축소해요.",
    tip: "끌고 확대해서 맞춰 보세요",
    rotate: "회전",
    tiles: "짧은 쪽의 조각 수",
    shape: "모양",
    square: "정사각형",
    portrait: "세로형",
    landscape: "가로형",
    start: "시작",
    race: "친구와 대결",
    useForRematch: "이 사진으로 재대결",
    deletePhoto: "이 사진 삭제",
    deleteQuestion: "이 사진을 삭제할까요?",
    deleteDetail: "이 사진으로 하던 게임도 지워져요. 갤러리와 기록은 그대로 남아요.",
  },

  board: {
    name: "퍼즐 판. 방향키로 조각을 밀고, Shift를 함께 누르면 한 줄을 밀어요.",
    tile: (tile, row, column) => `${tile}번 조각, ${row}행 ${column}열`,
    gap: (row, column) => `빈칸, ${row}행 ${column}열`,
    inPlace: "제자리",
    slides: (way) => `${ways[way]} 밀 수 있음`,
    slid: (tiles, way) => `${tiles.join(", ")}번 조각 ${ways[way]}`,
    whole: "전체 사진",
  },

  game: {
    moves: "이동",
    time: "시간",
    par: "기준",
    undo: "무르기",
    redo: "되살리기",
    peek: "원본",
    peekLabel: "원본: 누르고 있으면 전체 사진이 보여요",
    numbers: "번호",
    hint: "힌트",
    hinted: (tile, way) => `${tile}번 조각을 ${ways[way]} 미세요.`,
    movesLeft: (moves, shortest) =>
      shortest ? `최단 경로로 ${moves}수 남았어요` : `이대로면 ${moves}수 남았어요`,
    firstSlide: "빈칸과 같은 줄의 조각을 누르거나 밀어 보세요.",
    lookalikes: "비슷한 조각이 있어서 번호를 켰어요.",
    pictureMissing: "사진이 없어졌거나 손상되어 번호로 이어 해요.",
    goal: "완성 그림",
    enlargeGoal: "완성 그림 크게 보기",
    revealGoal: "완성 그림 공개하기",
    assisted: "도움 받음",
    shuffle: (level) => `${level} 섞기`,
    modes: { daily: "오늘의 퍼즐", challenge: "도전장", race: "대결" },
    restart: "처음부터",
    restartQuestion: "같은 배치로 다시 시작할까요?",
    restartDetail: "조각, 이동 수, 시간이 처음으로 돌아가요.",
    giveUp: "포기",
    giveUpQuestion: "포기하고 풀이를 볼까요?",
    giveUpDetail: "이 게임은 완성하지 못한 채로 끝나요.",
    showSolution: "풀이 보기",
    keepPlaying: "계속하기",
  },

  result: {
    title: "완성!",
    reachedPar: (under) => (under === 0 ? "기준과 똑같아요" : `기준보다 ${under}수 적어요`),
    againstMethod: (moves, method) =>
      moves < method
        ? `한 줄씩 맞출 때보다 ${method - moves}수 적어요`
        : moves === method
          ? "한 줄씩 맞출 때와 똑같아요"
          : `한 줄씩 맞추면 ${method}수쯤 걸려요`,
    newBest: "최고 기록 달성",
    best: (moves, time) => `내 최고 기록: ${moves}수, ${time}`,
    assisted: "도움을 받아서 최고 기록에는 들어가지 않아요.",
    again: "같은 배치로",
    newShuffle: "새로 섞기",
    nextPicture: "다음 그림",
    larger: (size) => `${size} 도전`,
  },

  solution: {
    title: "풀이",
    method: "풀이 방식",
    short: "짧은 풀이",
    human: "배우기",
    finding: "풀이를 찾는 중…",
    step: (step, steps) => `${step} / ${steps}`,
    scrubber: "단계",
    previous: "이전",
    next: "다음",
    play: "재생",
    pause: "일시 정지",
    speed: (speed) => `속도 ${speed}×`,
    fewestTaps: "가장 적게 누르는 풀이예요",
    fewestMoves: (moves) => `${moves}수, 가장 짧은 풀이예요`,
    row: (row) => (row === 0 ? "맨 윗줄" : `${row + 1}번째 가로줄`),
    column: (column) => (column === 0 ? "맨 왼쪽 줄" : `${column + 1}번째 세로줄`),
    finish: "마지막 구석",
    tryAgain: "다시 도전",
  },

  room: {
    title: "대결",
    name: "내 이름",
    hostTitle: "친구와 대결",
    reach: "참가 범위",
    local: "같은 Wi-Fi",
    internet: "인터넷으로",
    localNote: "핫스팟으로도 할 수 있어요. 외부 서버에는 접속하지 않아요.",
    internetNote:
      "중계 서버가 참가자를 연결해요. 서버는 참가자의 주소를 알 수 있고 사진을 포함한 암호화된 데이터를 전달할 수 있지만, 내용은 읽지 못해요.",
    relay: (url) => `중계 서버: ${url}`,
    create: "방 만들기",
    joinTitle: "대결 참가",
    invitation: "초대장",
    paste: "링크나 받은 메시지를 그대로 붙여 넣으세요",
    scan: "QR 코드 스캔",
    aim: "방장의 QR 코드를 카메라로 비춰 주세요",
    openSettings: "설정 열기",
    join: "참가",
    connecting: "연결하는 중…",
    leavesRoom: "참가하면 지금 있는 방에서 나가요.",
    qr: "초대장 QR 코드",
    invite: "친구 초대",
    copy: "복사",
    copied: "링크를 복사했어요",
    notCopied: "링크를 복사하지 못했어요. 친구에게 QR 코드를 보여 주세요.",
    share: "공유",
    shareText: (link) => `Photoslide에서 대결해요! 이 링크를 열거나 앱에 붙여 넣으세요: ${link}`,
    players: (players) => `참가자 ${players}명`,
    results: "결과",
    you: "나",
    host: "방장",
    ready: "사진 받음",
    fetching: "사진 받는 중…",
    away: "자리 비움",
    gaveUp: "포기",
    start: "대결 시작",
    waiting: "방장이 시작하기를 기다리는 중",
    waitingForRematch: "방장이 재대결을 열 수 있어요",
    reconnecting: "다시 연결하는 중… 내 퍼즐은 그대로예요.",
    getReady: "준비하세요",
    finished: (place) => `완성, 현재 ${place}위`,
    toBoard: "퍼즐로 돌아가기",
    rematch: "재대결",
    newPhoto: "새 사진",
    rematchQuestion: "이 대결을 끝낼까요?",
    keep: "사진 보관",
    kept: "내 사진에 있어요",
    timeNote: "시간은 각 기기가 알려 준 값이고, 풀이는 모두 검증해요.",
    leave: "나가기",
    leaveQuestion: "방에서 나갈까요?",
    leaveDetail: "남은 참가자는 계속할 수 있어요.",
  },

  faults: {
    cancelled: "취소했어요.",
    outOfStep: "저장된 게임으로 퍼즐을 다시 그렸어요.",
    badSize: "퍼즐은 한 변에 3개에서 10개까지 나눌 수 있어요.",
    unexpected: "문제가 생겼어요. 계속되면 설정에서 자세한 정보를 복사해 알려 주세요.",
    pickLost: "사진을 받기 전에 시스템이 앱을 다시 시작했어요. 사진을 다시 골라 주세요.",
    photoUnreadable: "파일을 읽지 못했어요. 옮겨졌거나 삭제됐을 수 있어요.",
    photoEmpty: "빈 파일이에요. 클라우드에 있는 사진이면 먼저 내려받아 주세요.",
    notAPicture: "사진 파일이 아니에요. JPEG, HEIC, PNG, WebP, GIF, BMP 파일을 골라 주세요.",
    photoUnsupported: ({ format }) =>
      `${inKorean(format)} 파일은 열 수 없어요. JPEG로 저장하거나 화면을 캡처해서 써 보세요.`,
    photoIncomplete: "사진 파일이 중간에 끊겼어요. 끝까지 내려받은 뒤 다시 시도해 주세요.",
    photoDamaged: "손상된 사진이에요. 다른 사진을 골라 주세요.",
    tooManyBytes: ({ megabytes }) => `파일이 최대 크기인 ${megabytes}MB를 넘어요. 더 작은 사본을 써 보세요.`,
    tooManyPixels: ({ width, height }) => `${width} × ${height} 픽셀은 너무 커요. 더 작은 사본을 써 보세요.`,
    storageFull:
      "저장 공간이 가득 차서 방금 한 것은 저장하지 못했어요. 그 전까지는 안전해요. 공간을 비우고 이어 하세요.",
    storageDamaged: "저장된 데이터 일부가 손상됐어요. 계속되면 앱을 닫았다가 다시 열어 주세요.",
    storageNewer: "더 새로운 버전에서 저장한 게임이에요. 앱을 업데이트하면 열 수 있어요.",
    storageFailed: "저장하지 못했어요. 그 전까지는 안전해요. 남은 저장 공간을 확인해 주세요.",
    saveFailed: "그 위치에 그림을 저장하지 못했어요. 다른 폴더를 고르거나 남은 저장 공간을 확인해 주세요.",
    setAside: ({ folder }) =>
      `게임 저장 파일이 손상되어 새로 만들었어요. 사진은 그대로 있어요. 예전 파일의 위치: ${folder}`,
    missing: "그 게임이나 사진이 더 이상 없어요.",
    badInvitation: "온전한 초대장이 아니에요. photoslide:// 링크 전체를 복사하거나 QR 코드를 스캔해 주세요.",
    badName: "다른 사람이 읽을 수 있는 짧은 이름을 입력해 주세요.",
    badRelay: "설정의 중계 서버가 올바른 웹 주소가 아니에요. 고치거나 비워 주세요.",
    badRoomPhoto: "이 방의 사진을 쓸 수 없어요. 방장이 다른 사진을 고르면 돼요.",
    roomFull: "16명이 모두 차서 들어갈 수 없어요. 누군가 나간 뒤에 다시 시도해 주세요.",
    roomEnded: "이미 끝난 방이에요. 새 초대장을 받아 주세요.",
    otherVersion: "다른 버전의 Photoslide로 만든 방이에요. 두 기기 모두 앱을 업데이트해 주세요.",
    unreachable:
      "방장이 응답하지 않아요. 방이 화면에 열려 있는지, 같은 Wi-Fi나 핫스팟인지, 설정에서 로컬 네트워크를 허용했는지 확인해 주세요.",
    relayUnreachable: "중계 서버가 응답하지 않아요. 인터넷 연결을 확인하거나 같은 Wi-Fi에서 대결해 보세요.",
    noNetwork: "네트워크에 연결되어 있지 않아요. Wi-Fi에 연결하거나 핫스팟을 켜 주세요.",
    notHost: "방장만 할 수 있어요.",
    localNetworkRefused:
      "로컬 네트워크 권한이 없어요. 설정에서 근처 기기를 허용하거나 인터넷으로 대결해 보세요.",
    storageInUse:
      "Photoslide가 이미 다른 창이나 탭에 열려 있어요. 그곳에서 이어 하거나, 닫고 다시 시도해 주세요.",
    storageTemporary: "여기서는 저장할 수 없어서, 닫으면 게임과 사진이 사라져요.",
    pictureMissing: "사진이 없어졌거나 손상됐어요. 사진을 다시 골라 주세요.",
    slidesLost: "저장된 게임 일부가 손상되어, 읽을 수 있는 마지막 수부터 이어 해요.",
    badBoard: "풀 수 있는 배치가 아니에요. 숫자가 한 번씩만 있는지, 빈칸이 0인지 확인해 주세요.",
    badDate: "그 날짜에는 퍼즐이 없어요.",
    workerCrashed: "이 기기에서 처리하기 어려워 멈췄어요. 게임은 안전해요.",
  },
};

export const ko: Text = merged(base, coach, rooms, photo, challenge, web, phone, album);
