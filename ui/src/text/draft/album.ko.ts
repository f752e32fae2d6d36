import type { album as english } from "./album.en";

export const album: typeof english = {
  dates: {
    today: "오늘",
    yesterday: "어제",
  },

  daily: {
    title: "오늘의 퍼즐",
    note: "모두가 같은 배치를 풀어요. 월요일은 쉽고 일요일이 가장 어려워요.",
    earlier: "이전 달",
    later: "다음 달",
    status: { playing: "하는 중", won: "완성", gaveUp: "포기" },
    open: { new: "시작", playing: "이어 하기", gaveUp: "다시 열기" },
    review: "돌아보기",
    share: "공유",
    shareTitle: "Photoslide 오늘의 퍼즐",
    copied: "복사했어요",
    failed: "복사하지 못했어요",
  },

  album: {
    title: "앨범",
    solved: "완성",
    none: "퍼즐로 만든 사진은 여기에 모여요.",
    select: "선택",
    done: "완료",
    delete: (count) => (count === 0 ? "삭제할 사진을 고르세요" : `사진 ${count}장 삭제`),
    deleteQuestion: (count) => `사진 ${count}장을 삭제할까요?`,
    deleteDetail: () => "이 사진으로 하던 게임도 지워져요. 갤러리와 기록은 그대로 남아요.",
  },

  history: {
    title: "지난 게임",
    none: "완성하거나 포기한 게임은 여기에서 다시 볼 수 있어요.",
    daily: (date) => `${date}의 퍼즐`,
    challenge: "도전장",
    race: "대결",
    givenBoard: "지정한 배치",
    gaveUp: (moves) => `${moves}수에서 포기`,
    assisted: "도움 받음",
  },

  trends: {
    wins: (wins) => `${wins}번 완성`,
    best: "최고 기록",
    average: (games) => `최근 ${games}판 평균`,
    trend: "추이",
  },

  options: {
    shuffle: "섞는 정도",
    levelNotes: { gentle: "몇 수면 완성돼요", medium: "절반쯤 섞어요", full: "완전히 섞어요" },
    markHome: "제자리 조각 표시",
    calm: "느긋하게 하기",
    calmNote: "끝날 때까지 시간, 이동 수, 기준을 숨겨요",
    sounds: "소리",
    hints: "힌트",
    coach: "배우면서",
    coachNote: "누구나 익힐 수 있는 풀이법의 다음 단계를 설명해요.",
    shortest: "가장 짧은 길",
    shortestNote: "찾아낸 가장 짧은 길에서 다음에 밀 조각을 알려 줘요.",
    publicRelays: "공개 중계 서버",
    address: "주소",
    notAnAddress: "중계 서버의 주소가 아니에요. https://relay.example.org 같은 형식으로 입력해 주세요.",
    save: "저장",
    details: "진단 정보 복사",
    detailsNote: "문제를 알릴 때 써요. 사진과 이름은 들어가지 않아요.",
  },
};
