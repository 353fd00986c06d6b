#include "inventory.h"

#include <string.h>

namespace {

// Request flags, each with the high data rate, and commands.
constexpr uint8_t ONE_SLOT = 0x26, SIXTEEN_SLOTS = 0x06, ADDRESSED = 0x22;
constexpr uint8_t INVENTORY = 0x01, STAY_QUIET = 0x02;

// Noise looks like a collision at every depth, so a scan must give up before the host takes the table for dead.
constexpr uint8_t MOST_ROUNDS = 12;

class Search {
 public:
  Search(Radio &radio, Scan &scan) : radio_(radio), scan_(scan) {}

  // A strong tag can drown a weak one in the same slot with no sign of a collision. So the tags found are told to
  // keep quiet, which they do until the field goes off, and the scan is complete only when nobody answers.
  bool findAll() {
    while (anyoneThere()) {
      const uint8_t known = scan_.count;
      round(0, 0);
      if (scan_.count == known) return false;
      for (uint8_t tag = known; tag < scan_.count; tag++) silence(scan_.uids[tag]);
    }
    return true;
  }

 private:
  bool anyoneThere() {
    const uint8_t request[] = {ONE_SLOT, INVENTORY, 0};
    Uid uid;
    return radio_.ask(request, sizeof request, uid) != Answer::Silence;
  }

  // The tags whose UIDs end in the `bits` bits of `mask` each answer in the slot that their next four bits name.
  void round(uint64_t mask, uint8_t bits) {
    if (bits == 8 * UID_SIZE || rounds_ == MOST_ROUNDS || scan_.count == MOST_TAGS) return;
    rounds_++;
    uint8_t request[3 + UID_SIZE] = {SIXTEEN_SLOTS, INVENTORY, bits};
    uint8_t size = 3;
    for (uint8_t shift = 0; shift < bits; shift += 8) request[size++] = mask >> shift;

    uint16_t crowded = 0;
    for (uint8_t slot = 0; slot < 16; slot++) {
      Uid uid;
      const Answer answer = radio_.ask(request, slot ? 0 : size, uid);
      if (answer == Answer::Tag) add(uid);
      if (answer == Answer::Garbled) crowded |= 1u << slot;
    }
    for (uint8_t slot = 0; slot < 16; slot++) {
      if (crowded >> slot & 1) round(mask | uint64_t(slot) << bits, bits + 4);
    }
  }

  void add(const Uid &uid) {
    for (uint8_t tag = 0; tag < scan_.count; tag++) {
      if (!memcmp(&scan_.uids[tag], &uid, sizeof uid)) return;
    }
    if (scan_.count < MOST_TAGS) scan_.uids[scan_.count++] = uid;
  }

  void silence(Uid uid) {
    uint8_t request[2 + UID_SIZE] = {ADDRESSED, STAY_QUIET};
    memcpy(request + 2, uid.bytes, UID_SIZE);
    radio_.ask(request, sizeof request, uid);
  }

  Radio &radio_;
  Scan &scan_;
  uint8_t rounds_ = 0;
};

}  // namespace

void takeInventory(Radio &radio, Scan &scan) {
  scan.count = 0;
  radio.fieldOn();
  scan.status = Search(radio, scan).findAll() ? Status::Ok : Status::Partial;
  radio.fieldOff();
  if (radio.failed()) {
    scan.status = Status::Fault;
    scan.count = 0;
  }
}
