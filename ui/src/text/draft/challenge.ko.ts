import type { challenge as english } from "./challenge.en";

export const challenge: typeof english = {
  challenge: {
    title: "도전장",
    send: "보내기",
    sendTitle: (name) => (name ? `${name} 님에게 보낼 퍼즐` : "이 퍼즐 보내기"),
    yourName: "내 이름",
    note: "완성하면 보이는 쪽지",
    preview: "보낼 사진: 섞인 조각과 코드",
    making: "사진을 만드는 중",
    notSecret: "섞여 있을 뿐 비밀은 아니에요. 받은 사람은 누구나 사진과 쪽지를 볼 수 있어요.",
    share: "공유",
    save: "저장",
    saved: "사진을 저장했어요.",

    from: (name) => (name ? `${name} 님이 퍼즐을 보냈어요` : "퍼즐이 도착했어요"),
    teaser: "섞인 조각",
    toBeat: (moves, time) => `도전할 기록: ${moves}, ${time}`,
    hasNote: "완성하면 사진과 쪽지를 볼 수 있어요.",
    hasNoNote: "완성하면 사진을 볼 수 있어요.",
    play: "시작",
    continue: "이어 하기",
    seeResult: "내 결과 보기",
    line: (name) => `${name} 님의 퍼즐`,

    brokenPicture: "열 수 없는 퍼즐 사진",
    chooseAnother: "다시 고르기",
    usePlain: "일반 사진으로 쓰기",
    linkDetail: "퍼즐은 이 코드가 있던 사진 안에 들어 있어요.",
    linkSteps: [
      "대화방에서 그 사진을 저장하거나 전체가 보이게 캡처해 주세요.",
      "여기서 그 사진을 고르면 시작돼요.",
    ],
    pasteOrDrop: "사진을 붙여 넣거나 이 페이지로 끌어다 놓아도 돼요.",
    choosePicture: "그 사진 고르기",

    you: "나",
    sender: "보낸 사람",
    withHelp: "도움 받음",
    sendResult: "내 결과 보내기",
    sendBack: "나도 퍼즐 보내기",
    keep: "사진 간직하기",
    kept: "앨범에 넣었어요",

    shareTitle: "완성한 퍼즐 공유",
    shareAs: "공유할 것",
    asResult: "내 결과",
    asChallenge: "도전장",
    resultPreview: "보낼 사진: 완성한 퍼즐과 별, 이동 수, 시간",
  },
  faults: {
    badChallengeText: "이름이나 쪽지가 너무 길거나 보낼 수 없는 글자가 들어 있어요.",
    challengeCutOff: "퍼즐 사진의 일부가 잘렸어요. 대화방에서 사진 전체를 저장한 다음 다시 해 보세요.",
    challengeUnreadable:
      "퍼즐 사진이 너무 작거나 흐려서 읽을 수 없어요. 원본 크기로 저장하거나 다시 보내 달라고 해 보세요.",
    challengeNewer: "더 새로운 Photoslide로 만든 퍼즐이에요. 업데이트하면 할 수 있어요.",
  },
};
