export const web = {
  faults: { downloadFailed: "게임의 일부를 내려받지 못했어요. 인터넷 연결을 확인하고 다시 시도해 주세요." },
};
