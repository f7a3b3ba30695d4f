#include "Overlay.h"

#include "Result.h"

#include <QVariant>

#include <array>

namespace tsumiki {

void Overlay::showStatus(const Status& status, bool drawsCountdown)
{
    std::array<QStringList, 9> byAnchor;
    for (const Label& label : status.labels)
        byAnchor[label.anchor] << label.text;
    QStringList labels;
    for (const QStringList& lines : byAnchor)
        labels << lines.join('\n');
    m_item.setProperty("labels", labels);
    m_item.setProperty("hasCrosshair", status.hasCrosshair);
    m_item.setProperty("countdown",
                       drawsCountdown ? (qint64{status.countLeft} + core::kTicksPerSecond - 1) / core::kTicksPerSecond
                                      : 0);
}

void Overlay::showPause()
{
    showBoard(Board::Pause, tr("Paused"), {});
}

void Overlay::showResult(const Status& status, int seats)
{
    const bool hasWinner = status.winner != core::kNoSeat;
    QString title = hasWinner ? tr("Clear!") : tr("Game over");
    if (seats > 1)
        title = hasWinner ? fill(tr("Player %1 wins!"), status.winner + 1) : tr("Draw");
    QStringList lines{status.resultText, status.score.isEmpty() ? QString() : fill(tr("Score: %1"), status.score)};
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
    m_item.setProperty("statistics", QString());
}

void Overlay::showBoard(Board board, const QString& title, const QString& detail)
{
    m_item.setProperty("title", title);
    m_item.setProperty("detail", detail);
    m_item.setProperty("board", static_cast<int>(board));
}

} // namespace tsumiki
