// The Japanese is model-labelled.
import { wording } from "../wording";

const en = {
  close: "Close",
  where: "Choose where",
  idle: "Changes nothing on the board",
  offered: "You can do something here. Looking is free: only a named button makes a move.",
  fresh: "Changed since your last move",
  hinted: "The hint",
  ids: {},
};

const ja: typeof en = {
  close: "閉じる",
  where: "場所を選ぶ",
  idle: "盤面は変わりません",
  offered: "ここで行動できます。見るだけなら自由で、手の名前が書かれたボタンを押すまで確定しません。",
  fresh: "自分の前の手から変わったところ",
  hinted: "ヒント",
  ids: {},
};

export const { words } = wording(en, ja);
