// The firmware's protocol code, compiled for this computer. Each line on stdin is "hear" and bytes from the host, or
// the meaning of a "table" row of vectors.txt. What the table would send goes to stdout.

#include <iostream>
#include <sstream>

#include "protocol.h"

int main() {
  Protocol protocol([](char byte) { std::cout.put(byte); }, {"T-01", 8, "PN5180", "0.1.0"});
  for (std::string line; std::getline(std::cin, line);) {
    if (line.rfind("hear ", 0) == 0) {
      for (char byte : line.substr(5)) {
        if (protocol.hear(byte)) std::cout << "synced\n";
      }
      continue;
    }
    std::istringstream words(line);
    uint32_t uptime;
    unsigned antenna;
    std::string kind, status;
    words >> uptime >> kind >> antenna >> status >> std::hex;
    if (kind == "hello") protocol.hello(uptime);
    if (kind == "heartbeat") protocol.heartbeat(uptime);
    if (kind != "scan") continue;
    Scan scan = {status == "OK" ? Status::Ok : status == "PARTIAL" ? Status::Partial : Status::Fault, 0, {}};
    for (uint64_t uid; words >> uid; scan.count++) {
      for (int at = 0; at < UID_SIZE; at++) scan.uids[scan.count].bytes[at] = uid >> 8 * at;
    }
    protocol.inventory(uptime, antenna, scan);
  }
}
