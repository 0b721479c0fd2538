#include "udp.h"

#include "process.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>

static struct sockaddr_in loopback(uint32_t port) {
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

int udp_open(uint32_t *port) {
    struct sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    int socket_id = socket(AF_INET, SOCK_DGRAM, 0);
    if (socket_id < 0 || bind(socket_id, (struct sockaddr *)&address, size) != 0 ||
        getsockname(socket_id, (struct sockaddr *)&address, &size) != 0 ||
        fcntl(socket_id, F_SETFL, O_NONBLOCK) != 0) {
        process_fail("a socket on loopback", strerror(errno));
    }
    if (port) *port = ntohs(address.sin_port);
    return socket_id;
}

void udp_send(int socket_id, uint32_t port, const void *bytes, size_t size) {
    struct sockaddr_in address = loopback(port);
    sendto(socket_id, bytes, size, 0, (struct sockaddr *)&address, sizeof address);
}

size_t udp_receive(int socket_id, uint32_t *port, uint8_t bytes[UDP_LONGEST]) {
    struct sockaddr_in address = {0};
    socklen_t size = sizeof address;
    ssize_t got = recvfrom(socket_id, bytes, UDP_LONGEST, 0, (struct sockaddr *)&address, &size);
    *port = ntohs(address.sin_port);
    return got > 0 ? (size_t)got : 0;
}
