#pragma once

#include <winsock2.h>

namespace tsumiki {

/// A TCP socket for 127.0.0.1, which no child inherits.
class LoopbackSocket {
public:
    LoopbackSocket()
    {
        WSADATA library;
        WSAStartup(MAKEWORD(2, 2), &library);
        m_socket = WSASocketW(AF_INET, SOCK_STREAM, IPPROTO_TCP, nullptr, 0, WSA_FLAG_NO_HANDLE_INHERIT);
        m_error = m_socket == INVALID_SOCKET ? WSAGetLastError() : 0;
    }
    ~LoopbackSocket() { closesocket(m_socket); }
    LoopbackSocket(const LoopbackSocket&) = delete;
    LoopbackSocket& operator=(const LoopbackSocket&) = delete;

    /// On a free port, which it returns; or else 0.
    int listen()
    {
        sockaddr_in address = addressOf(0);
        auto* place = reinterpret_cast<sockaddr*>(&address);
        int size = sizeof address;
        const bool listens = bind(m_socket, place, size) == 0 && ::listen(m_socket, SOMAXCONN) == 0
            && getsockname(m_socket, place, &size) == 0;
        return listens ? ntohs(address.sin_port) : 0;
    }

    /// Windows either denies the attempt, or drops it in silence. Any other failure proves nothing.
    bool isKeptFrom(int port)
    {
        if (m_error != 0)
            return m_error == WSAEACCES;
        u_long isNonBlocking = 1;
        ioctlsocket(m_socket, FIONBIO, &isNonBlocking);
        const sockaddr_in address = addressOf(port);
        if (connect(m_socket, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0)
            return false;
        if (const int error = WSAGetLastError(); error != WSAEWOULDBLOCK)
            return error == WSAEACCES;

        fd_set connected{1, {m_socket}};
        fd_set failed = connected;
        // The system itself completes a connection to a listening socket, however busy its owner is.
        timeval patience{0, 50'000};
        if (select(0, nullptr, &connected, &failed, &patience) == 0)
            return true;
        int error = 0;
        int size = sizeof error;
        getsockopt(m_socket, SOL_SOCKET, SO_ERROR, reinterpret_cast<char*>(&error), &size);
        return error == WSAEACCES;
    }

private:
    static sockaddr_in addressOf(int port)
    {
        sockaddr_in address{};
        address.sin_family = AF_INET;
        address.sin_port = htons(static_cast<u_short>(port));
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        return address;
    }

    SOCKET m_socket = INVALID_SOCKET;
    int m_error = 0;
};

} // namespace tsumiki
