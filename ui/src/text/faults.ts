import type { Fault } from "../backend";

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

/** Each fault in English and in Korean: what went wrong, then what to try. */
export function wordings(fault: Fault): [en: string, ko: string] {
  switch (fault.code) {
    case "cancelled":
      return ["Cancelled.", "취소했어요."];
    case "outOfStep":
      return ["The board was redrawn from the saved game.", "저장된 게임으로 퍼즐을 다시 그렸어요."];
    case "badSize":
      return ["A board has 3 to 10 tiles a side.", "퍼즐은 한 변에 3개에서 10개까지 나눌 수 있어요."];
    case "unexpected":
      return [`Something went wrong (${fault.detail}).`, `문제가 생겼어요 (${fault.detail}).`];

    case "pickLost":
      return [
        "The system restarted Photoslide before your photo arrived. Please choose it again.",
        "사진을 받기 전에 시스템이 앱을 다시 시작했어요. 사진을 다시 골라 주세요.",
      ];
    case "photoUnreadable":
      return [`That file could not be read (${fault.detail}).`, `파일을 읽지 못했어요 (${fault.detail}).`];
    case "photoEmpty":
      return [
        "That file is empty. If it is in the cloud, download it first.",
        "빈 파일이에요. 클라우드에 있는 사진이면 먼저 내려받아 주세요.",
      ];
    case "notAPicture":
      return [
        "That file is not a picture. Choose a JPEG, HEIC, PNG, WebP, GIF or BMP.",
        "사진 파일이 아니에요. JPEG, HEIC, PNG, WebP, GIF, BMP 파일을 골라 주세요.",
      ];
    case "photoUnsupported":
      return [
        `Photoslide cannot open ${fault.format} files. Save it as a JPEG, or take a screenshot of it.`,
        `${inKorean(fault.format)} 파일은 열 수 없어요. JPEG로 저장하거나 화면을 캡처해서 써 보세요.`,
      ];
    case "photoIncomplete":
      return [
        "That photo is cut short. Let it finish downloading, then try again.",
        "사진 파일이 중간에 끊겼어요. 끝까지 내려받은 뒤 다시 시도해 주세요.",
      ];
    case "photoDamaged":
      return ["That photo is damaged. Try another one.", "손상된 사진이에요. 다른 사진을 골라 주세요."];
    case "tooManyBytes":
      return [
        `That file is over the limit of ${fault.megabytes} MB. Try a smaller copy.`,
        `파일이 최대 크기인 ${fault.megabytes}MB를 넘어요. 더 작은 사본을 써 보세요.`,
      ];
    case "tooManyPixels":
      return [
        `At ${fault.width} × ${fault.height} pixels, that photo is too large. Try a smaller copy.`,
        `${fault.width} × ${fault.height} 픽셀은 너무 커요. 더 작은 사본을 써 보세요.`,
      ];

    case "storageFull":
      return [
        "The storage is full, so that was not saved. Everything before it is safe. Free some space and go on.",
        "저장 공간이 가득 차서 방금 한 것은 저장하지 못했어요. 그 전까지는 안전해요. 공간을 비우고 이어 하세요.",
      ];
    case "storageDamaged":
      return [
        "Some saved data is damaged. If this goes on, close Photoslide and open it again.",
        "저장된 데이터 일부가 손상됐어요. 계속되면 앱을 닫았다가 다시 열어 주세요.",
      ];
    case "storageNewer":
      return [
        "Your games were saved by a newer Photoslide. Update the app to open them.",
        "더 새로운 버전에서 저장한 게임이에요. 앱을 업데이트하면 열 수 있어요.",
      ];
    case "storageFailed":
      return [
        `That could not be saved (${fault.detail}). Everything before it is safe. Check that there is free space.`,
        `저장하지 못했어요 (${fault.detail}). 그 전까지는 안전해요. 남은 저장 공간을 확인해 주세요.`,
      ];
    case "setAside":
      return [
        `The file of saved games was damaged, so Photoslide started a new one. Your photos are still here. The old file is kept in ${fault.folder}`,
        `게임 저장 파일이 손상되어 새로 만들었어요. 사진은 그대로 있어요. 예전 파일의 위치: ${fault.folder}`,
      ];
    case "missing":
      return ["That game or photo is no longer here.", "그 게임이나 사진이 더 이상 없어요."];

    case "badInvitation":
      return [
        "That is not a whole invitation. Copy the full photoslide:// link, or scan the QR code.",
        "온전한 초대장이 아니에요. photoslide:// 링크 전체를 복사하거나 QR 코드를 스캔해 주세요.",
      ];
    case "badName":
      return [
        "Enter a short name that others can read.",
        "다른 사람이 읽을 수 있는 짧은 이름을 입력해 주세요.",
      ];
    case "badRelay":
      return [
        "The relay in Settings is not a web address. Correct it, or leave it empty.",
        "설정의 중계 서버가 올바른 웹 주소가 아니에요. 고치거나 비워 주세요.",
      ];
    case "badRoomPhoto":
      return [
        "The room’s photo could not be used. The host can choose another.",
        "이 방의 사진을 쓸 수 없어요. 방장이 다른 사진을 고르면 돼요.",
      ];
    case "roomFull":
      return [
        "That room is full, with 16 players. Try again when someone leaves.",
        "16명이 모두 차서 들어갈 수 없어요. 누군가 나간 뒤에 다시 시도해 주세요.",
      ];
    case "roomEnded":
      return [
        "That room has ended. Ask for a new invitation.",
        "이미 끝난 방이에요. 새 초대장을 받아 주세요.",
      ];
    case "otherVersion":
      return [
        "That room uses another version of Photoslide. Update the app on both devices.",
        "다른 버전의 Photoslide로 만든 방이에요. 두 기기 모두 앱을 업데이트해 주세요.",
      ];
    case "unreachable":
      return [
        "The host did not answer. Check that their room is still open and on screen, that you share a Wi-Fi or hotspot, and that Settings allows Photoslide the local network.",
        "방장이 응답하지 않아요. 방이 화면에 열려 있는지, 같은 Wi-Fi나 핫스팟인지, 설정에서 로컬 네트워크를 허용했는지 확인해 주세요.",
      ];
    case "relayUnreachable":
      return [
        "The relay did not answer. Check your internet connection, or race on the same Wi-Fi.",
        "중계 서버가 응답하지 않아요. 인터넷 연결을 확인하거나 같은 Wi-Fi에서 대결해 보세요.",
      ];
    case "noNetwork":
      return [
        "This device is on no network. Connect to Wi-Fi or turn on a hotspot.",
        "네트워크에 연결되어 있지 않아요. Wi-Fi에 연결하거나 핫스팟을 켜 주세요.",
      ];
    case "notHost":
      return ["Only the host can do that.", "방장만 할 수 있어요."];
    case "localNetworkRefused":
      return [
        "Photoslide may not use the local network. Allow nearby devices in Settings, or race over the internet.",
        "로컬 네트워크 권한이 없어요. 설정에서 근처 기기를 허용하거나 인터넷으로 대결해 보세요.",
      ];
  }
}
