#include "tests/bench/Launch.h"

#include "project/storage/ProjectFolder.h"
#include "tests/support/Games.h"
#include "tests/support/Processes.h"

#include <QGuiApplication>
#include <QPixmap>
#include <QRegularExpression>
#include <QScreen>
#include <QTest>

namespace tsumiki {
namespace {

bool showsGrass()
{
    constexpr int fewestPixels = 40;
    const QImage row = QGuiApplication::primaryScreen()->grabWindow(0, 0, 400, 1280, 1).toImage();
    int green = 0;
    for (int x = 0; x < row.width(); ++x) {
        const QColor colour = row.pixelColor(x, 0);
        green += colour.green() > std::max(colour.red(), colour.blue()) + 25 ? 1 : 0;
    }
    return green >= fewestPixels;
}

double peakKilobytesOf(qint64 process)
{
    QFile status(fill("/proc/%1/status", process));
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return QRegularExpression("VmHWM:\\s*(\\d+)").match(text).captured(1).toDouble();
}

} // namespace

OurCommand::OurCommand(const QString& program, const Project& project) : Command{programPath(program), {}}
{
    must(createProject(m_folder.path(), project));
    arguments << m_folder.path();
}

Launch::Launch(const Command& command)
{
    QElapsedTimer timer;
    timer.start();
    m_process.start(command.program, command.arguments);
    for (; !timer.hasExpired(20'000) && !m_milliseconds; QThread::msleep(3)) {
        if (showsGrass())
            m_milliseconds = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    }
}

Launch::~Launch()
{
    m_process.kill();
    m_process.waitForFinished();
    QTest::qWait(300);
}

bool Launch::waitForMessage(const QString& text)
{
    m_process.setReadChannel(QProcess::StandardError);
    while (m_process.canReadLine() || m_process.waitForReadyRead(600'000)) {
        if (m_process.canReadLine() && QString(m_process.readLine()).contains(text))
            return true;
    }
    return false;
}

double Launch::peakMegabytes() const
{
    double kilobytes = peakKilobytesOf(processId());
    for (const qint64 child : childrenOf(processId()))
        kilobytes += peakKilobytesOf(child);
    return kilobytes * 1024 / 1e6;
}

} // namespace tsumiki
