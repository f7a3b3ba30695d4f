#pragma once

#include "desktop/session/Player.h"
#include "tests/support/Games.h"

#include <QEventLoop>

namespace tsumiki {

inline constexpr QSize kBenchSize{1280, 720};

double millisecondsOf(const std::function<void()>& work);
/// The processor time that it has had so far.
double millisecondsOfThisThread();
/// What `work` costs the UI thread, with all that follows from it in the next `pause` milliseconds.
double uiMillisecondsOf(const std::function<void()>& work, int pause);
double medianOf(std::vector<double> samples);
/// Of `runs` samples, after `warmUps` that do not count.
double medianOf(int warmUps, int runs, const std::function<double()>& sample);
void print(const QString& name, double value, const char* unit);
/// Prints the median, in milliseconds, and returns it.
double report(const QString& name, int warmUps, int runs, const std::function<double()>& sample);
/// With a slash at its end.
QString benchFolder();
/// Where a picture is kept, to be compared by eye.
QString picturePath(const QString& name);

/// Unlike `QTest::qWait`, it never sleeps while there is work.
void runFor(int milliseconds);
/// Aborts rather than hang.
void runPatiently(QEventLoop& loop);

template<typename Sender, typename Signal> void waitFor(Sender& sender, Signal signal)
{
    QEventLoop loop;
    QObject::connect(&sender, signal, &loop, &QEventLoop::quit);
    runPatiently(loop);
}

/// Until the frame that has been asked for is on the screen.
void waitForPicture(Session& session, GameView& view);

/// `usual` is the same picture as our own users would more likely make it.
void compareFrames(const QString& name, const Project& project, const std::optional<Project>& usual = {});
void benchPeerLaunch();
void benchFrames();
void benchStarts();
void benchTemplates();
void benchEditing();
void benchPixels();
void benchLargeProjects();
void benchLargeEdits(int assets, bool isTenth);
void benchDoors();
void benchDoorsAtATenth();
void benchDoorsOfSmallGame();
void benchEdges();
void benchWorldView();
void benchRuns();
void benchSites();
void benchScripts();
void benchTexts();
void benchFinding();
void benchManyAssets();
void benchRewinding();
void benchPainting();
void benchRegions();
void benchSolids();
void benchEvents();
void benchOverloads();
void benchPlaytests();
void benchPlaytestReports();
void benchPlaytestsAfterEdits();
/// The mean time of a frame, in milliseconds. The second prints it too.
double timePlayerFrame(const QString& name, const Project& project);
double reportPlayerFrame(const QString& name, const Project& project);

} // namespace tsumiki
