// Runs the compiled firmware on a simulated Uno with four fake PN5180s, wired as in config.h.
//
// Usage: bench FIRMWARE.elf. It prints the name of its serial port, then obeys lines on stdin until that closes,
// answering each with "done": "reset", or an antenna's number and "tags UID...", "loud UID", "noisy", "hang",
// "busy-high", "busy-low" or "mend".

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <unistd.h>

#include <chrono>
#include <iostream>
#include <sstream>

#include <avr_ioport.h>
#include <avr_spi.h>
#include <avr_uart.h>
#include <sim_avr.h>
#include <sim_elf.h>

#include "fake_pn5180.h"

namespace {

constexpr int CHIPS = 4, CYCLES_PER_MICROSECOND = 16;

avr_t *avr;
FakePn5180 chips[CHIPS];
int port;
bool uartHasRoom;
uint64_t cycles;  // Unlike the processor's own count, this is sure to run on through a reset.

uint64_t now() { return cycles / CYCLES_PER_MICROSECOND; }
avr_irq_t *pin(char bank, int bit) { return avr_io_getirq(avr, AVR_IOCTL_IOPORT_GETIRQ(bank), bit); }
avr_irq_t *uart(int line) { return avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), line); }
avr_irq_t *spi(int line) { return avr_io_getirq(avr, AVR_IOCTL_SPI_GETIRQ(0), line); }

void onSpi(avr_irq_t *, uint32_t byte, void *) {
  int selected = 0, fields = 0;
  uint8_t answer = 0xFF;
  for (FakePn5180 &chip : chips) {
    if (chip.selected()) answer = chip.exchange(byte);
    selected += chip.selected();
    fields += chip.field;
  }
  if (selected > 1) complain("two chips selected");
  if (fields > 1) complain("two fields on");
  avr_raise_irq(spi(SPI_IRQ_INPUT), answer);
}

void onUart(avr_irq_t *, uint32_t value, void *) {
  const char byte = value;
  std::ignore = write(port, &byte, 1);  // Like a real UART, it does not wait for a host that is not listening.
}

void onNss(avr_irq_t *, uint32_t level, void *chip) { static_cast<FakePn5180 *>(chip)->setSelected(!level, now()); }

void onReset(avr_irq_t *, uint32_t level, void *) {
  for (FakePn5180 &chip : chips) chip.setReset(!level, now());
}

void wire() {
  avr_irq_register_notify(spi(SPI_IRQ_OUTPUT), onSpi, nullptr);
  avr_irq_register_notify(uart(UART_IRQ_OUTPUT), onUart, nullptr);
  avr_irq_register_notify(uart(UART_IRQ_OUT_XON), [](avr_irq_t *, uint32_t, void *) { uartHasRoom = true; }, nullptr);
  avr_irq_register_notify(uart(UART_IRQ_OUT_XOFF), [](avr_irq_t *, uint32_t, void *) { uartHasRoom = false; }, nullptr);
  avr_irq_register_notify(pin('B', 1), onReset, nullptr);
  for (int chip = 0; chip < CHIPS; chip++) avr_irq_register_notify(pin('D', 2 + chip), onNss, &chips[chip]);
  uint32_t noEchoAndNoSleep = 0;
  avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &noEchoAndNoSleep);
}

void obey(const std::string &line) {
  using Trouble = FakePn5180::Trouble;
  static const std::map<std::string, Trouble> troubles = {{"hang", Trouble::HangsMidRead},
                                                          {"busy-high", Trouble::BusyStuckHigh},
                                                          {"busy-low", Trouble::BusyStuckLow},
                                                          {"mend", Trouble::None}};
  if (line == "reset") return avr_reset(avr);
  std::istringstream words(line);
  int antenna;
  std::string what;
  words >> antenna >> what >> std::hex;
  FakeTags &tags = chips[antenna].tags;
  if (what == "tags") {
    tags.uids.clear();
    for (uint64_t uid; words >> uid;) tags.uids.push_back(uid);
  } else if (what == "loud") {
    words >> tags.loud;
  } else if (what == "noisy") {
    tags.noisy = true;
  } else {
    chips[antenna].trouble = troubles.at(what);
  }
}

void runOneMillisecond() {
  static avr_irq_t *const busyPins[] = {pin('C', 0), pin('C', 1), pin('C', 2), pin('C', 3)};
  for (const uint64_t end = now() + 1000; now() < end;) {
    const uint64_t before = avr->cycle;
    for (int instructions = 0; instructions < 16; instructions++) {
      if (avr_run(avr) == cpu_Crashed) throw std::runtime_error("the firmware crashed");
    }
    cycles += avr->cycle - before;
    for (int chip = 0; chip < CHIPS; chip++) {
      // A reset clears the pin but not simavr's memory of it, so compare with the pin itself.
      const bool busy = chips[chip].busy(now()), reads = avr->data[0x26] >> chip & 1;
      if (busy != reads) avr_raise_irq(busyPins[chip], !busy), avr_raise_irq(busyPins[chip], busy);
    }
  }
}

}  // namespace

int main(int, char **arguments) {
  static elf_firmware_t firmware;
  if (elf_read_firmware(arguments[1], &firmware)) return 1;
  avr = avr_make_mcu_by_name("atmega328p");
  avr_init(avr);
  firmware.frequency = CYCLES_PER_MICROSECOND * 1000000;
  avr_load_firmware(avr, &firmware);
  wire();

  termios raw = {};
  cfmakeraw(&raw);
  int hostEnd;
  if (openpty(&port, &hostEnd, nullptr, &raw, nullptr)) return 1;
  fcntl(port, F_SETFL, O_NONBLOCK);
  std::cout << "port " << ttyname(hostEnd) << std::endl;

  for (const auto start = std::chrono::steady_clock::now();; runOneMillisecond()) {
    for (uint8_t byte; uartHasRoom && read(port, &byte, 1) == 1;) avr_raise_irq(uart(UART_IRQ_INPUT), byte);
    const bool early = start + std::chrono::microseconds(now()) > std::chrono::steady_clock::now();
    pollfd orders = {STDIN_FILENO, POLLIN, 0};
    if (poll(&orders, 1, early ? 1 : 0) <= 0) continue;
    std::string line;
    if (!std::getline(std::cin, line)) return 0;
    obey(line);
    std::cout << "done" << std::endl;
  }
}
