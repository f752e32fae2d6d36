import type { rooms as english } from "./rooms.en";

export const rooms: typeof english = {
  room: {
    local: "이 Wi-Fi에서, 앱으로만",
    internet: "링크가 있으면 누구나, 앱이나 브라우저로",
    openOverInternet: "인터넷으로 방 만들기",
    playHere: "여기서 하기",
    openInApp: "앱에서 열기",
    toRoom: "방으로 돌아가기",
    waitingForHost: "방장을 기다리는 중",
    hostAdvice:
      "초대한 사람이 대결 화면을 열면 바로 들어가요. 그 사람이 방을 나갔다면 다른 참가자에게 링크를 받아 주세요.",
    wifiAdvice: "같은 Wi-Fi나 핫스팟인지, 설정에서 로컬 네트워크를 허용했는지 확인해 주세요.",
    inviteMore: "친구 더 초대하기",
    comeBack: "보낸 뒤에는 여기로 돌아와 주세요. 이 화면이 열려 있어야 친구가 들어올 수 있어요.",
    copiedComeBack: "링크를 복사했어요. 보낸 뒤 여기로 돌아와야 친구가 들어올 수 있어요.",
    raceMe: "Photoslide에서 대결해요!",
    needsSameWifi: "저와 같은 Wi-Fi에 연결해야 해요.",
    joinAnywhere: "링크를 누르면 브라우저나 앱에서 바로 할 수 있어요:",
    joinInApp: "링크를 누르거나, 앱에서 ‘대결 참가’를 누르고 이 메시지를 붙여 넣으세요:",
    outOfTouch: (names) => `${names} 님과 연결이 끊겼어요.`,
    outOfTouchAdvice: "휴대폰이 잠겼거나 네트워크가 끊겼을 수 있어요. 돌아오면 다시 연결돼요.",
    won: (name) => `${name} 님 우승!`,
    youWon: "우승했어요!",
    winner: "우승자",
    wins: (wins) => `${wins}승`,
    late: (time) => `${time} 늦게 시작`,
    watch: "구경하기",
    watchPlayer: (name) => `${name} 님 구경하기`,
    boardsAtStake: (names) => `${names} 님이 아직 맞추는 중이에요. 재대결을 열면 맞추던 퍼즐이 사라져요.`,
    boardLost: "퍼즐을 다 맞추기 전에 방장이 재대결을 열었어요.",
    timeNote: "시간은 각자의 휴대폰이 재고, 풀이는 모두 확인해요.",
    leaveBoard: "맞추던 퍼즐은 사라지고, 다시 들어와도 시간은 계속 흘러요.",
    leaveUnheard:
      "내 결과를 아직 아무도 받지 못해서 사라질 수 있어요. 다른 참가자가 돌아올 때까지 기다려 주세요.",
    removePlayer: "참가자 내보내기",
    removeQuestion: (name) => `${name} 님을 내보낼까요?`,
    removeDetail: "이제 사진을 받지 못해요. 지금까지 보낸 링크는 쓸 수 없고, 새 링크가 생겨요.",
    remove: "내보내기",
    deletionNote:
      "방장이 다른 사진을 고르거나 모두 나갈 때까지는 대결용 사본이 남아 새 참가자에게도 전달돼요.",
  },
  faults: {
    alreadyInRoom: "이미 이 방에 들어와 있어요.",
    invitationReplaced: "더 이상 쓸 수 없는 초대장이에요. 방에 있는 참가자에게 새로 받아 주세요.",
    removed: "방장이 이 방에서 내보냈어요.",
    needsApp:
      "방장의 Wi-Fi에서만 열리는 대결이라 브라우저로는 들어갈 수 없어요. 앱에서 열거나, 링크가 있으면 누구나 들어올 수 있는 방을 만들어 달라고 해 보세요.",
    noNetwork:
      "Wi-Fi에 연결되어 있지 않아요. Wi-Fi에 연결하거나 핫스팟을 켜 주세요. 인터넷으로 대결할 수도 있어요.",
    unsuitableNetwork:
      "이 네트워크에는 Wi-Fi 방에 필요한 로컬 주소가 없어요. 핫스팟을 쓰거나 인터넷으로 대결해 보세요.",
  },
};
