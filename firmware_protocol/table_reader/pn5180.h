// Just enough of the NXP PN5180 to take an ISO 15693 inventory. Every wait has a time limit.
#pragma once

#include "config.h"
#include "radio.h"

class Pn5180 : public Radio {
 public:
  // Sets up the pins and the bus, once.
  static void begin();
  // The only cure for a chip that has hung, perhaps with its field on.
  static void resetAll();

  explicit Pn5180(ModulePins pins) : pins_(pins) {}

  void fieldOn() override;
  void fieldOff() override;
  Answer ask(const uint8_t *request, uint8_t size, Uid &uid) override;
  bool failed() const override { return failed_; }

 private:
  void transmit(const uint8_t *request, uint8_t size);
  Answer receive(Uid &uid);
  void clearIrqs();
  bool awaitIrq(uint32_t flags, uint16_t microseconds);
  uint32_t readRegister(uint8_t address);
  void changeRegister(uint8_t how, uint8_t address, uint32_t value);
  void command(uint8_t code, uint8_t argument);
  void exchange(uint8_t *bytes, uint8_t size);
  void awaitBusy(uint8_t level);

  const ModulePins pins_;
  uint32_t txConfig_ = 0;
  uint32_t irqs_ = 0;
  bool failed_ = false;
};
