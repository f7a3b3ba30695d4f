#include "tests/bench/Measure.h"

#include "desktop/render/GameView.h"

#include <QDir>

#include <algorithm>
#include <cstdio>

namespace tsumiki {

double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double millisecondsOfThisThread()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

double uiMillisecondsOf(const std::function<void()>& work, int pause)
{
    const double before = millisecondsOfThisThread();
    work();
    runFor(pause);
    return millisecondsOfThisThread() - before;
}

double medianOf(std::vector<double> samples)
{
    std::sort(samples.begin(), samples.end());
    return samples[samples.size() / 2];
}

double medianOf(int warmUps, int runs, const std::function<double()>& sample)
{
    std::vector<double> samples(warmUps + runs);
    std::generate(samples.begin(), samples.end(), sample);
    return medianOf({samples.begin() + warmUps, samples.end()});
}

void print(const QString& name, double value, const char* unit)
{
    std::printf("%-66s %9.2f %s\n", qPrintable(name), value, unit);
    std::fflush(stdout);
}

double report(const QString& name, int warmUps, int runs, const std::function<double()>& sample)
{
    const double median = medianOf(warmUps, runs, sample);
    print(name, median, "ms");
    return median;
}

QString benchFolder()
{
    QString folder = QCoreApplication::applicationDirPath() + "/../bench/";
    QDir().mkpath(folder);
    return folder;
}

QString picturePath(const QString& name)
{
    return benchFolder() + name + ".png";
}

void runFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

void runPatiently(QEventLoop& loop)
{
    QTimer::singleShot(30'000, &loop, [] { qFatal("The benchmark waited in vain."); });
    loop.exec();
}

void waitForPicture(Session& session, GameView& view)
{
    // In one loop, since two of these may come in one round of events.
    QEventLoop loop;
    QObject::connect(&session, &Session::frameReady, &loop, [&] {
        QObject::connect(&view, &QQuickWindow::afterAnimating, &loop,
                         [&] { QObject::connect(&view, &QQuickWindow::frameSwapped, &loop, &QEventLoop::quit); });
    });
    runPatiently(loop);
}

} // namespace tsumiki
