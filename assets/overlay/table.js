import { drawCards } from "./cards.js";
import { drawClock, drawPots, drawSeat, fill, follow, repeat, write } from "./live.js";

const find = (selector) => document.querySelector(selector);

follow("table", (state) => {
  fill(document, { notice: state.notice, heading: state.heading, stakes: state.stakes, turn: inOrder(state.turn) });
  drawClock(state.clock);
  drawPots(state);
  repeat(find(".seats"), "seat", state.seats, drawSeat);
  repeat(find(".log"), "line", state.log, write);
  drawVerdict(state.verdict, state.words);
  repeat(find(".topics"), "topic", state.rules, (node, topic) => {
    write(node.querySelector("h3"), topic.title);
    repeat(node.querySelector("dl"), "rule", topic.rows, (row, [label, value]) => fill(row, { label, value }));
  });
});

function drawVerdict(verdict, words) {
  const node = find(".verdict");
  node.hidden = !verdict;
  if (!verdict) return;
  fill(node, { caption: verdict.title, headline: verdict.headline });
  repeat(find(".sentences"), "line", verdict.sentences, write);
  repeat(find(".hands"), "hand", verdict.hands, (row, hand) => {
    fill(row, { name: hand.name, share: hand.won, text: hand.text });
    row.querySelector(".cards").hidden = !hand.cards.length;
    drawCards(row.querySelector(".cards"), hand.cards, words.joker).forEach((card, place) =>
      card.classList.toggle("deciding", hand.deciding.includes(place)),
    );
  });
}

/** Fences in an Arabic or Hebrew name, which would otherwise take the amount after it to its other side. */
function inOrder(sentence) {
  return sentence.replace(/[\u0590-\u08ff]+(?: +[\u0590-\u08ff]+)*/g, "$&\u200e");
}
