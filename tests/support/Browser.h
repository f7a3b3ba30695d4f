#pragma once

#include "Project.h"

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

namespace tsumiki {

/// A real Chromium with one tab.
class Browser {
public:
    Browser();
    ~Browser();

    /// Opens `html` from disk with nothing stored, and waits for its start screen or its fault. `options` are those
    /// of a Playwright context. Returns null, or what went wrong.
    Json open(const QByteArray& html, const QString& options = "{viewport: {width: 640, height: 400}}");
    /// Runs the body of an async function that sees Playwright's `page`, and `tab` of `browser.mjs`.
    Json run(const QString& code);
    QImage screenshot();

private:
    QTemporaryDir m_folder;
    QProcess m_driver;
};

} // namespace tsumiki
