// A PN5180 as seen from its pins. It complains on stderr of anything that a real one would not put up with.
#pragma once

#include <cstdio>
#include <map>

#include "fake_tags.h"

inline void complain(const char *what) { fprintf(stderr, "%s\n", what); }

class FakePn5180 {
 public:
  enum class Trouble { None, HangsMidRead, Hung, BusyStuckHigh, BusyStuckLow };

  FakeTags tags;
  Trouble trouble = Trouble::None;
  bool field = false;

  // Times are in microseconds.
  bool busy(uint64_t now) const {
    if (trouble == Trouble::BusyStuckLow) return false;
    return trouble == Trouble::Hung || trouble == Trouble::BusyStuckHigh || !frame_.empty() || now < busyUntil_;
  }

  bool selected() const { return selected_ && !inReset_; }

  void setReset(bool held, uint64_t now) {
    inReset_ = held;
    if (trouble == Trouble::Hung) trouble = Trouble::None;
    field = configured_ = false;
    tags.losePower();
    registers_.clear();
    pending_.clear();
    frame_.clear();
    reply_.clear();
    busyUntil_ = now + 2500;
  }

  void setSelected(bool selected, uint64_t now) {
    if (selected && !inReset_ && trouble == Trouble::None && busy(now)) complain("selected while busy");
    selected_ = selected;
    if (selected || frame_.empty()) return;
    if (reply_.empty()) {
      execute(now);
    } else {
      reply_.clear();
    }
    frame_.clear();
    busyUntil_ = now + 30;
  }

  uint8_t exchange(uint8_t byte) {
    frame_.push_back(byte);
    return frame_.size() <= reply_.size() ? reply_[frame_.size() - 1] : 0xFF;
  }

 private:
  enum Register { SYSTEM = 0x00, IRQ = 0x02, IRQ_CLEAR = 0x03, RX_STATUS = 0x13, TX = 0x18, RF_STATUS = 0x1D };

  void execute(uint64_t now) {
    for (; !pending_.empty() && pending_.begin()->first <= now; pending_.erase(pending_.begin())) {
      registers_[IRQ] |= pending_.begin()->second;
    }
    const uint8_t command = frame_[0];
    if (command <= 0x02 && frame_.size() == 6) {
      const uint32_t old = registers_[frame_[1]], value = littleEndian(frame_, 2);
      write(frame_[1], command == 0x00 ? value : command == 0x01 ? old | value : old & value);
    } else if (command == 0x04 && frame_.size() == 2) {
      for (int shift = 0; shift < 32; shift += 8) reply_.push_back(registers_[frame_[1]] >> shift);
    } else if (command == 0x09 && frame_.size() >= 2 && frame_[1] == 0) {
      send(Bytes(frame_.begin() + 2, frame_.end()), now);
    } else if (frame_ == Bytes{0x0A, 0x00}) {
      reply_ = received_;
      if (trouble == Trouble::HangsMidRead) trouble = Trouble::Hung;
    } else if (frame_ == Bytes{0x11, 0x0D, 0x8D}) {
      configured_ = true;
      registers_[TX] = 0x7C0;
    } else if (frame_ == Bytes{0x16, 0x00} || frame_ == Bytes{0x17, 0x00}) {
      field = command == 0x16;
      tags.losePower();
      pending_.emplace(now + 400, field ? 1 << 9 : 1 << 8);
    } else {
      complain("unknown command");
    }
  }

  void write(uint8_t address, uint32_t value) {
    if (address == IRQ_CLEAR) {
      registers_[IRQ] &= ~value;
      return;
    }
    if (address == SYSTEM && (value & 7) != (registers_[SYSTEM] & 7)) {
      if (!pending_.empty()) complain("transceiver stopped while a tag was speaking");
      registers_[RF_STATUS] = (value & 7) == 3 ? 1 << 24 : 0;
    }
    registers_[address] = value;
  }

  void send(const Bytes &request, uint64_t now) {
    if (!field || !configured_ || registers_[RF_STATUS] != 1 << 24) return complain("not ready to send");
    if ((registers_[TX] & 0x4C0) != (request.empty() ? 0 : 0x4C0)) return complain("wrong TX_CONFIG");
    registers_[RF_STATUS] = 3 << 24;
    const uint64_t sent = now + (request.empty() ? 40 : 302 * (request.size() + 2) + 115);
    pending_.emplace(sent, 1 << 1);
    const std::vector<uint64_t> answering = tags.hear(request);
    if (answering.empty()) return;  // The buffer and RX_STATUS go on telling of the last answer.
    pending_.emplace(sent + 470, 1 << 14);
    pending_.emplace(sent + 4250, 1 << 0);
    // Tags that speak at once blend into a UID that looks sound and belongs to nobody.
    uint64_t blend = 0;
    for (uint64_t uid : answering) blend |= uid;
    received_ = {0x00, 0x00};
    for (int shift = 0; shift < 64; shift += 8) received_.push_back(blend >> shift);
    registers_[RX_STATUS] = received_.size() | 1 << 9 | (answering.size() > 1) << 18;
  }

  std::map<uint8_t, uint32_t> registers_;
  std::multimap<uint64_t, uint32_t> pending_;  // When each IRQ flag will rise.
  Bytes frame_, reply_, received_ = Bytes(10);
  uint64_t busyUntil_ = 0;
  bool selected_ = false, inReset_ = true, configured_ = false;
};
