#include "pn5180.h"

#include <SPI.h>

namespace {

// Commands.
constexpr uint8_t WRITE = 0x00, WRITE_OR = 0x01, WRITE_AND = 0x02, READ_REGISTER = 0x04;
constexpr uint8_t SEND_DATA = 0x09, READ_DATA = 0x0A, LOAD_RF_CONFIG = 0x11, RF_ON = 0x16, RF_OFF = 0x17;
constexpr uint8_t ISO15693_TX = 0x0D, ISO15693_RX = 0x8D;

// Registers, each with the bits of it that are used.
constexpr uint8_t SYSTEM_CONFIG = 0x00;
constexpr uint32_t COMMAND_BITS = 0x7, TRANSCEIVE = 0x3;
constexpr uint8_t IRQ_STATUS = 0x02, IRQ_CLEAR = 0x03;
constexpr uint32_t RECEIVED = 1ul << 0, SENT = 1ul << 1, FIELD_IS_OFF = 1ul << 8, FIELD_IS_ON = 1ul << 9;
constexpr uint32_t ANSWER_BEGUN = 1ul << 14, ALL_IRQS = 0xFFFFF;
constexpr uint8_t RX_STATUS = 0x13;
constexpr uint32_t RX_LENGTH = 0x1FF, RX_ERRORS = 0x7ul << 16;  // A bad CRC, bad framing, a collision.
constexpr uint8_t TX_CONFIG = 0x18;
constexpr uint32_t DATA_AND_SOF = 0x4C0;
constexpr uint8_t RF_STATUS = 0x1D;
constexpr uint32_t STATE_BITS = 0x7ul << 24, READY_TO_SEND = 0x1ul << 24;

// Microseconds. A byte is on the air for 302; a tag starts its 12 bytes about 320 after a request, and needs 309
// before the next one.
constexpr uint16_t BYTE_TIME = 310, ANSWER_BEGINS_WITHIN = 1000, ANSWER_ENDS_WITHIN = 8000, PAUSE_AFTER_ANSWER = 320;
constexpr uint16_t CHIP_RESPONDS_WITHIN = 20000;

// Milliseconds for tags to wake up or to lose power, and for the chips to start.
constexpr uint8_t TAG_POWER_TIME = 3, CHIP_START_TIME = 10;

// Well below the chip's 7 MHz, for the sake of long wires under a table.
constexpr uint32_t SPI_CLOCK = 1000000;

constexpr uint8_t LONGEST_REQUEST = 3 + UID_SIZE;

}  // namespace

void Pn5180::begin() {
  digitalWrite(RESET_PIN, LOW);
  pinMode(RESET_PIN, OUTPUT);
  for (const ModulePins &pins : MODULES) {
    digitalWrite(pins.nss, HIGH);
    pinMode(pins.nss, OUTPUT);
    pinMode(pins.busy, INPUT);
  }
  SPI.begin();
  SPI.beginTransaction(SPISettings(SPI_CLOCK, MSBFIRST, SPI_MODE0));
  resetAll();
}

void Pn5180::resetAll() {
  digitalWrite(RESET_PIN, LOW);
  delay(1);
  digitalWrite(RESET_PIN, HIGH);
  delay(CHIP_START_TIME);
}

void Pn5180::fieldOn() {
  failed_ = false;
  uint8_t load[] = {LOAD_RF_CONFIG, ISO15693_TX, ISO15693_RX};
  exchange(load, sizeof load);
  txConfig_ = readRegister(TX_CONFIG);
  clearIrqs();
  command(RF_ON, 0);
  if (!awaitIrq(FIELD_IS_ON, CHIP_RESPONDS_WITHIN)) failed_ = true;
  delay(TAG_POWER_TIME);
}

void Pn5180::fieldOff() {
  changeRegister(WRITE_AND, SYSTEM_CONFIG, ~COMMAND_BITS);
  command(RF_OFF, 0);
  if (!awaitIrq(FIELD_IS_OFF, CHIP_RESPONDS_WITHIN)) failed_ = true;
  delay(TAG_POWER_TIME);
}

Answer Pn5180::ask(const uint8_t *request, uint8_t size, Uid &uid) {
  transmit(request, size);
  if (!awaitIrq(ANSWER_BEGUN | RECEIVED, ANSWER_BEGINS_WITHIN)) return Answer::Silence;
  // An answer that never ends is a card that left while speaking.
  const Answer answer = awaitIrq(RECEIVED, ANSWER_ENDS_WITHIN) ? receive(uid) : Answer::Garbled;
  delayMicroseconds(PAUSE_AFTER_ANSWER);
  return answer;
}

void Pn5180::transmit(const uint8_t *request, uint8_t size) {
  changeRegister(WRITE, TX_CONFIG, size ? txConfig_ : txConfig_ & ~DATA_AND_SOF);
  changeRegister(WRITE_AND, SYSTEM_CONFIG, ~COMMAND_BITS);
  changeRegister(WRITE_OR, SYSTEM_CONFIG, TRANSCEIVE);
  clearIrqs();
  // This also catches a loose MISO wire, which reads as all zeros or all ones.
  if ((readRegister(RF_STATUS) & STATE_BITS) != READY_TO_SEND) failed_ = true;
  uint8_t frame[2 + LONGEST_REQUEST] = {SEND_DATA, 0};
  memcpy(frame + 2, request, size);
  exchange(frame, 2 + size);
  awaitIrq(SENT, (size + 4) * BYTE_TIME);
}

Answer Pn5180::receive(Uid &uid) {
  uint8_t answer[2 + UID_SIZE];  // Flags, DSFID, UID.
  // Without this check the chip's buffer would be read anyway, and it still holds the previous card.
  if ((readRegister(RX_STATUS) & (RX_ERRORS | RX_LENGTH)) != sizeof answer) return Answer::Garbled;
  command(READ_DATA, 0);
  memset(answer, 0xFF, sizeof answer);
  exchange(answer, sizeof answer);
  if (failed_ || answer[0] & 1 || answer[sizeof answer - 1] != 0xE0) return Answer::Garbled;
  memcpy(uid.bytes, answer + 2, UID_SIZE);
  return Answer::Tag;
}

void Pn5180::clearIrqs() {
  changeRegister(WRITE, IRQ_CLEAR, ALL_IRQS);
  irqs_ = 0;
}

bool Pn5180::awaitIrq(uint32_t flags, uint16_t microseconds) {
  const uint32_t start = micros();
  for (bool late = false; !late && !failed_;) {
    late = micros() - start > microseconds;  // Taken first, so that the last look comes after the time is up.
    irqs_ |= readRegister(IRQ_STATUS);  // A setting in the chip's EEPROM can make reading clear them.
    if (irqs_ & flags) return true;
  }
  return false;
}

uint32_t Pn5180::readRegister(uint8_t address) {
  command(READ_REGISTER, address);
  uint8_t bytes[] = {0xFF, 0xFF, 0xFF, 0xFF};
  exchange(bytes, sizeof bytes);
  return failed_ ? 0 : bytes[0] | uint32_t(bytes[1]) << 8 | uint32_t(bytes[2]) << 16 | uint32_t(bytes[3]) << 24;
}

void Pn5180::changeRegister(uint8_t how, uint8_t address, uint32_t value) {
  uint8_t frame[] = {how, address, uint8_t(value), uint8_t(value >> 8), uint8_t(value >> 16), uint8_t(value >> 24)};
  exchange(frame, sizeof frame);
}

void Pn5180::command(uint8_t code, uint8_t argument) {
  uint8_t frame[] = {code, argument};
  exchange(frame, sizeof frame);
}

// One SPI frame; what the chip sends replaces `bytes`. BUSY rises during the frame and falls when it is dealt with.
void Pn5180::exchange(uint8_t *bytes, uint8_t size) {
  awaitBusy(LOW);
  if (failed_) return;
  digitalWrite(pins_.nss, LOW);
  for (uint8_t at = 0; at < size; at++) bytes[at] = SPI.transfer(bytes[at]);
  awaitBusy(HIGH);
  digitalWrite(pins_.nss, HIGH);
  awaitBusy(LOW);
}

void Pn5180::awaitBusy(uint8_t level) {
  const uint32_t start = micros();
  while (!failed_ && digitalRead(pins_.busy) != level) failed_ = micros() - start > CHIP_RESPONDS_WITHIN;
}
