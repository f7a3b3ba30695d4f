#pragma once

#include "Status.h"

#include <QCoreApplication>

namespace tsumiki {

class Lobby;

/// What lies over the picture, as `Overlay.qml` takes it. All of its texts are shown as plain text.
class Overlay {
    Q_DECLARE_TR_FUNCTIONS(tsumiki::Overlay)

public:
    enum class Board { None, Pause, Result, Fault, Start, Welcome };

    explicit Overlay(QObject& item) : m_item(item) {}

    /// Labels, the crosshair and, with `drawsCountdown`, the 3-2-1 and the standing between rounds.
    void showStatus(const Status& status, bool drawsCountdown);
    /// The start screen, or the looks screen while `lobby` has it open.
    void showLobby(Lobby& lobby);
    void showPause();
    /// Asks for a game.
    void showWelcome() { showBoard(Board::Welcome, "Tsumiki Player", {}); }
    void showResult(const Status& status, int seats);
    void showFault(const Fault& fault);
    /// A line at the top, until it is empty.
    void showNotice(const QString& text) { m_item.setProperty("notice", text); }
    void hideBoard();
    void clear();

private:
    void showBoard(Board board, const QString& title, const QString& detail);

    QObject& m_item;
};

} // namespace tsumiki
