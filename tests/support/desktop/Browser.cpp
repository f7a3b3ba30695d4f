#include "tests/support/desktop/Browser.h"

#include "project/storage/ZipArchive.h"
#include "tests/support/desktop/Pictures.h"

#include <QDir>
#include <QTest>
#include <QUrl>

namespace tsumiki {
namespace {

/// Whether `picture` has `colour` at a place or next to it. Two renderers may put an edge a pixel apart.
bool hasNear(const QImage& picture, QPoint place, const QColor& colour)
{
    for (const int y : {0, -1, 1}) {
        for (const int x : {0, -1, 1}) {
            if (isNear(picture.pixelColor(place + QPoint(x, y)), colour, 12))
                return true;
        }
    }
    return false;
}

} // namespace

Browser::Browser(const QString& engine) : m_engine(engine), m_soundServer(startSoundServer(m_folder.path()))
{
    // Without a device, Firefox and WebKit make no sound at all.
    if (!m_soundServer)
        qFatal("PulseAudio did not start.");
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_RUNTIME_DIR", m_folder.path());
    m_driver.setProcessEnvironment(environment);
    m_driver.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_driver.start("node", {TSUMIKI_SOURCE_DIR "/tests/support/browser.mjs", engine});
}

Browser::~Browser()
{
    m_driver.closeWriteChannel();
    m_driver.waitForFinished();
}

Json Browser::open(const QByteArray& html, const QString& options)
{
    const QString path = m_folder.filePath("game.html");
    if (const Result<> written = writeFile(path, html); !written)
        return written.error();
    return run(fill("await tab.open('%1', %2)", QUrl::fromLocalFile(path).toEncoded(), options));
}

QString Browser::serveSite(const QByteArray& zip)
{
    QDir site(m_folder.filePath("site"));
    site.removeRecursively();
    site.mkpath("packs");
    for (const auto& [path, bytes] : must(readZip(zip, [](const auto&) { return Result<>(); }))) {
        QFile file(site.filePath(path));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            qFatal("The site could not be unpacked.");
    }
    run(fill("tab.site = await tab.serveSite('%1')", site.path()));
    return site.path();
}

Json Browser::openSite()
{
    return run("await tab.open(tab.site.url, {viewport: {width: 640, height: 400}})");
}

Json Browser::run(const QString& code)
{
    m_driver.write(toBytes(Json(code)) + '\n');
    while (!m_driver.canReadLine()) {
        if (!m_driver.waitForReadyRead(180'000))
            return "The browser did not answer.";
    }
    return Json::parse(m_driver.readLine());
}

QString Browser::text(const QString& code)
{
    const Json answer = run(code);
    return answer.is_string() ? answer.get<QString>() : QString::fromUtf8(toBytes(answer));
}

QImage Browser::screenshot()
{
    const QString png = text("return (await page.screenshot()).toString('base64')");
    return QImage::fromData(QByteArray::fromBase64(png.toLatin1()));
}

Json Browser::replay(const Replay& replay, int ticks)
{
    return run(fill("return page.evaluate((all) => tsumiki.replay(...all), %1)",
                    toBytes(Json::array({replay.header, replay.lines(), ticks}))));
}

int Browser::strayPixels(const Project& project, const Replay& input, int ticks)
{
    Match match(project, input, Session::Mode::Play);
    match.session.fastForward(ticks, input, View{kSize});
    const bool haveRun = match.session.wait() && replay(input, ticks).is_object();
    const QImage desktop = pictureOf(match, kSize);
    const QImage page = screenshot();
    if (const QString folder = qEnvironmentVariable("TSUMIKI_PICTURES"); !folder.isEmpty()) {
        desktop.save(fill("%1/%2-desktop.png", folder, QTest::currentDataTag()));
        page.save(fill("%1/%2-%3.png", folder, QTest::currentDataTag(), m_engine));
    }
    if (!haveRun || page.size() != kSize)
        return kSize.width() * kSize.height();

    const player::Status& status = match.session.status();
    const int margin = status.labels.empty() && status.vitals == player::Vitals() ? 1 : 70;
    // The minimap and a map's title reach further down.
    const int top = status.whereabouts.marker || status.whereabouts.titleTicks > 0 ? 140 : margin;
    const auto isStray = [&](QPoint place) {
        return !hasNear(desktop, place, page.pixelColor(place)) || !hasNear(page, place, desktop.pixelColor(place));
    };
    // Lines and stars are too thin to count: renderers break them up differently, and a visual may scatter them.
    int strays = 0;
    for (int y = top; y < kSize.height() - margin - 2; ++y) {
        for (int x = 1; x < kSize.width() - 3; ++x) {
            const std::array<QPoint, 5> patch{{{x, y}, {x + 2, y}, {x + 1, y + 1}, {x, y + 2}, {x + 2, y + 2}}};
            strays += std::all_of(patch.begin(), patch.end(), isStray) ? 1 : 0;
        }
    }
    return strays;
}

} // namespace tsumiki
