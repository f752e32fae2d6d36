import type { coach as english } from "./coach.en";

const tile = (number: number | null): string => (number === null ? "이 조각" : `${number}번 조각`);

export const coach: typeof english = {
  coach: {
    aims: {
      bring: (n) => `맞춘 조각은 두고 ${tile(n)}을 제자리로 옮겨요.`,
      park: (n) => `끝의 둘은 함께 넣어요. ${tile(n)}을 구석에 세워요.`,
      beside: (n) => `${tile(n)}을 세워 둔 조각 바로 아래로 옮겨요.`,
      turn: (n) => `${tile(n)}과 세워 둔 조각을 함께 돌려 넣어요.`,
      near: (n) => `${tile(n)}을 구석 가까이로 옮겨 놓아요.`,
      free: (n) => `${tile(n)}이 갇히지 않게 먼저 빼내요.`,
      corner: () => "세 조각을 제자리까지 빙글 돌려요.",
    },
    lastRowsAims: {
      park: (n) => `${tile(n)}을 제자리 바로 위에 세워요.`,
      beside: (n) => `${tile(n)}을 세워 둔 조각 옆으로 옮겨요.`,
      near: (n) => `${tile(n)}을 제자리 가까이로 옮겨요.`,
    },
    destination: (number, row, column) => `${number}번 조각을 ${row}행 ${column}열로 옮겨요.`,
    more: "힌트를 또 누르면 화살표가 나와요.",
    done: "이 단계를 마쳤어요.",
  },

  solution: {
    lastTwoRows: "마지막 두 줄",
    playFromHere: "여기서부터 하기",
  },

  lesson: {
    title: "푸는 방법",
    offer: "2분 만에 요령 배우기",
    decline: "괜찮아요",
    skip: "건너뛰기",
    next: "다음",
    finish: "마치기",
    progress: (number, count) => `${number} / ${count}`,
    done: "잘했어요!",
    allDone: "이게 전부예요. 게임 중에는 힌트가 다음 단계를 알려 줘요.",
    techniques: {
      bring: {
        name: "조각을 제자리로",
        how: "맨 윗줄부터 맞춰요. 빈칸을 조각 앞으로 보내고, 조각을 밀고, 다시 앞으로 돌아가요.",
      },
      park: {
        name: "끝에서 둘째 조각 세우기",
        how: "줄의 끝 칸은 좁아서 따로 채울 수 없어요. 그래서 끝에서 둘째 조각을 먼저 구석에 세워요.",
      },
      beside: {
        name: "마지막 조각 붙이기",
        how: "세워 둔 조각은 그대로 두고, 그 줄의 마지막 조각을 데려와요.",
      },
      turn: {
        name: "둘을 돌려 넣기",
        how: "빈칸을 세워 둔 조각의 제자리로 보내요. 그러면 두 조각이 차례로 들어가요.",
      },
      free: {
        name: "갇힌 조각 빼내기",
        how: "마지막 조각이 세워 둔 조각 뒤에 갇힐 때가 있어요. 멀리 빼낸 다음 다시 세워요.",
      },
      lastRows: {
        name: "마지막 두 줄",
        how: "세로줄을 하나씩 맞춰요. 같은 요령을 옆으로 써서 세우고, 붙이고, 돌려 넣어요.",
      },
      corner: {
        name: "마지막 구석",
        how: "세 조각이 남았어요. 빙글 돌리면 그림이 완성돼요.",
      },
    },
  },

  review: {
    open: "복기",
    title: "복기",
    copy: "복사",
    copied: "처음 배치와 수순을 복사했어요.",
    notCopied: "복사하지 못했어요.",
    working: "계산하는 중…",
    empty: "이 게임에서는 조각을 움직이지 않았어요.",
    graph: (isExact) => (isExact ? "완성까지 남은 수" : "완성까지 남은 수, 어림값"),
    distance: (count, isExact) => `완성까지 ${isExact ? "" : "약 "}${count}수`,
    pace: (tapsPerSecond) => `1초에 ${tapsPerSecond}번`,
    stages: "단계별로 보기",
    rest: "그림 전체를 한꺼번에",
    unfinished: "못 끝냄",
    shortWay: (count) => `짧은 길: ${count}수`,
    costliest: "가장 헤맨 곳",
    advice: (stage, count) => `가장 헤맨 곳: ${stage}. ${count}수를 줄일 수 있어요.`,
    noneCostly: "크게 헤맨 곳이 없어요. 잘했어요!",
    show: "보여 주기",
    retry: "다시 해 보기",
    backToGame: "내 게임으로",
  },

  paste: {
    title: "배치 붙여 넣기",
    field: "배치",
    how: "조각을 한 줄씩 적고, 줄 사이에는 /, 빈칸에는 0을 써요. 복기에서 복사한 내용도 돼요.",
    play: "시작",
    problems: {
      empty: "먼저 배치를 붙여 넣거나 적어 주세요.",
      notATile: (word) => `“${word}”: 조각이 아니에요. 숫자로 적고 빈칸은 0으로 써 주세요.`,
      ragged: (row) => `${row}번째 줄의 길이가 첫 줄과 달라요.`,
      size: "가로와 세로가 3칸에서 10칸이어야 하고, 줄 사이에는 /를 써요.",
      tooHigh: (number) => `이 크기의 판에는 ${number}번 조각이 없어요.`,
      repeated: (twice, missing) => `${twice}번이 두 개 있고 ${missing}번이 없어요.`,
      unsolvable: "아무리 밀어도 풀 수 없는 배치예요. 조각 두 개를 맞바꾸면 풀 수 있어요.",
      solved: "이미 완성된 배치예요.",
    },
  },
};
