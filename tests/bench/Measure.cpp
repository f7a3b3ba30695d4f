#include "Measure.h"

#include "GameView.h"

#include <QDir>

#include <algorithm>
#include <cstdio>

namespace tsumiki {

namespace {

/// A `visual.js` with the peers' lens, one light and a plain background.
QByteArray visualOf(int side, const QByteArray& init, const QByteArray& update)
{
    return fill(R"(
        let frame = 0, view;
        const boxes = [];
        export function init({ THREE, scene, camera }) {
            view = camera;
            scene.clear();
            scene.background = new THREE.Color('#ff00ff');
            const sun = new THREE.DirectionalLight('white', 2);
            sun.position.set(1, 2, 1);
            scene.add(sun);
            Object.assign(camera, { fov: 60, near: 0.1, far: 2000 }).updateProjectionMatrix();
            %2
        }
        export function update() {
            frame++;
            view.position.set(0, 0.6 * %1, 0.8 * %1);
            view.lookAt(0, 0, 0);
            %3
        })",
                side, init, update)
        .toUtf8();
}

} // namespace

double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double medianOf(int warmUps, int runs, const std::function<double()>& sample)
{
    std::vector<double> samples(warmUps + runs);
    std::generate(samples.begin(), samples.end(), sample);
    std::sort(samples.begin() + warmUps, samples.end());
    return samples[warmUps + runs / 2];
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

QString picturePath(const QString& name)
{
    const QString folder = QCoreApplication::applicationDirPath() + "/../bench/";
    QDir().mkpath(folder);
    return folder + name + ".png";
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

Project hills(int side, const QByteArray& camera)
{
    Project project = Game().map("0").visual(visualOf(side, {}, camera)).project;
    core::Heightmap& heights = project.maps[kFirstMapName].editHeights() = core::Heightmap(side, side);
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column)
            heights.set({column, row}, qRound(5 + 5 * std::sin(column / 9.0) * std::cos(row / 11.0)));
    }
    return project;
}

Project boxes()
{
    return Game()
        .visual(visualOf(50, R"(
            const cube = new THREE.BoxGeometry(0.5, 0.5, 0.5), paint = new THREE.MeshStandardMaterial();
            while (boxes.length < 2000) boxes.push(new THREE.Mesh(cube, paint));
            scene.add(...boxes);)",
                         "boxes.forEach((box, n) => box.position.set((n % 50) - 25, Math.sin(n + frame / 10), "
                         "Math.trunc(n / 50) - 20));"))
        .project;
}

} // namespace tsumiki
