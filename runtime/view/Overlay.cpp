#include "Overlay.h"

#include "Lobby.h"
#include "Result.h"

#include <QVariant>

#include <array>

namespace tsumiki {

namespace {

QString nameOfSeat(const Status& status, int seat)
{
    return status.names[seat].isEmpty() ? fill(Overlay::tr("Player %1"), seat + 1) : status.names[seat];
}

QString standingOf(const Status& status)
{
    return fill("%1  %2 – %3  %4", nameOfSeat(status, 0), status.wins[0], status.wins[1], nameOfSeat(status, 1));
}

} // namespace

void Overlay::showStatus(const Status& status, bool drawsCountdown)
{
    std::array<QStringList, 9> byAnchor;
    for (const Label& label : status.labels)
        byAnchor[label.anchor] << label.text;
    QStringList labels;
    for (const QStringList& lines : byAnchor)
        labels << lines.join('\n');
    m_item.setProperty("labels", labels);
    m_item.setProperty("standing",
                       drawsCountdown && status.phase == core::Phase::Break ? standingOf(status) : QString());
    m_item.setProperty("hasCrosshair", status.hasCrosshair);
    m_item.setProperty("countdown",
                       drawsCountdown ? (qint64{status.countLeft} + core::kTicksPerSecond - 1) / core::kTicksPerSecond
                                      : 0);
}

void Overlay::showLobby(Lobby& lobby)
{
    m_item.setProperty("lobby", QVariant::fromValue<QObject*>(&lobby));
    showBoard(Board::Start, {}, {});
}

void Overlay::showPause()
{
    showBoard(Board::Pause, {}, {});
}

void Overlay::showResult(const Status& status, int seats)
{
    const bool hasWinner = status.winner != core::kNoSeat;
    QString title = hasWinner ? tr("Clear!") : tr("Game over");
    if (seats > 1)
        title = hasWinner ? fill(tr("%1 wins!"), nameOfSeat(status, status.winner)) : tr("Draw");
    QStringList lines{seats > 1 && status.wins[0] + status.wins[1] > 1 ? standingOf(status) : QString(),
                      status.resultText, status.score.isEmpty() ? QString() : fill(tr("Score: %1"), status.score)};
    lines.removeAll(QString());
    showBoard(Board::Result, title, lines.join('\n'));
}

void Overlay::showFault(const Fault& fault)
{
    showBoard(Board::Fault, tr("The game stopped"), fault.text());
}

void Overlay::hideBoard()
{
    showBoard(Board::None, {}, {});
}

void Overlay::clear()
{
    hideBoard();
    showStatus({}, false);
    showNotice({});
    m_item.setProperty("statistics", QString());
}

void Overlay::showBoard(Board board, const QString& title, const QString& detail)
{
    m_item.setProperty("title", title);
    m_item.setProperty("detail", detail);
    m_item.setProperty("board", static_cast<int>(board));
}

} // namespace tsumiki
