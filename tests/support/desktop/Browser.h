#pragma once

#include "project/storage/Replay.h"
#include "tests/support/Processes.h"

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

namespace tsumiki {

/// A real browser with one tab, and a sound server that no one hears. In Firefox and WebKit, `page` has only what
/// `webdriver.mjs` gives it.
class Browser {
public:
    static constexpr QSize kSize{640, 400};
    /// Two renderers may differ by this many. The smallest hero of a template has several times as many.
    static constexpr int kUsualStrays = 20;

    explicit Browser(const QString& engine = "Chromium");
    ~Browser();

    /// Opens `html` from disk with nothing stored, and waits for its start screen or its fault. `options` are those
    /// of a Playwright context. Returns null, or what went wrong.
    Json open(const QByteArray& html, const QString& options = "{viewport: {width: 640, height: 400}}");
    /// Unpacks a site's zip, and serves it as `tab.site` of `siteServer.mjs`. Returns its folder.
    QString serveSite(const QByteArray& zip);
    /// As `open`, of that site.
    Json openSite();
    /// Runs the body of an async function that sees Playwright's `page`, and `tab` of `browser.mjs`.
    Json run(const QString& code);
    /// The same for code that returns a text. Any other answer comes as its JSON, to fail the check that follows.
    QString text(const QString& code);
    QImage screenshot();
    /// Runs a recorded match in the page, and gives its snapshot.
    Json replay(const Replay& replay, int ticks);
    /// How many pixels of the page's picture at that tick are not in the desktop's, or the other way round. The rows
    /// of labels are left out, since their fonts differ.
    int strayPixels(const Project& project, const Replay& input, int ticks);

private:
    QString m_engine;
    QTemporaryDir m_folder;
    std::unique_ptr<Service> m_soundServer;
    QProcess m_driver;
};

} // namespace tsumiki
