// Reference firmware for a table of PN5180 antennas. It has run only in simulation: see ../README.md.

#include "config.h"
#include "inventory.h"
#include "pn5180.h"
#include "protocol.h"

constexpr uint8_t ANTENNAS = sizeof MODULES / sizeof MODULES[0];
constexpr uint16_t HEARTBEAT_EVERY = 1000;

Protocol protocol([](char byte) { Serial.write(byte); }, {DEVICE_ID, ANTENNAS, "PN5180", "1.0.0"});
uint8_t antenna = 0;
uint32_t heartbeatAt = 0;

void setup() {
  Serial.begin(115200);
  Pn5180::begin();
  protocol.hello(millis());
}

// One antenna a turn, so that the host is answered between scans.
void loop() {
  while (Serial.available()) {
    if (protocol.hear(Serial.read())) protocol.hello(millis());
  }

  Pn5180 chip(MODULES[antenna]);
  Scan scan;
  takeInventory(chip, scan);
  if (chip.failed()) Pn5180::resetAll();
  protocol.inventory(millis(), antenna, scan);
  antenna = (antenna + 1) % ANTENNAS;

  if (millis() - heartbeatAt >= HEARTBEAT_EVERY) {
    heartbeatAt = millis();
    protocol.heartbeat(heartbeatAt);
  }
}
