/* Loaded into Chromium. With no network it tells pages that they are offline, which correct code may act on.
   When it can't ask the kernel about the network, it takes itself to be online. Nothing becomes reachable. */
#include <errno.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

int socket(int domain, int type, int protocol) {
  if (domain != AF_NETLINK) return syscall(SYS_socket, domain, type, protocol);
  errno = EAFNOSUPPORT;
  return -1;
}
