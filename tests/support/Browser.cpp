#include "Browser.h"

#include <QUrl>

namespace tsumiki {

Browser::Browser()
{
    m_driver.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_driver.start("node", {TSUMIKI_SOURCE_DIR "/tests/support/browser.mjs"});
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

Json Browser::run(const QString& code)
{
    m_driver.write(toBytes(Json(code)) + '\n');
    while (!m_driver.canReadLine()) {
        if (!m_driver.waitForReadyRead(180'000))
            return "Chromium did not answer.";
    }
    return Json::parse(m_driver.readLine());
}

QImage Browser::screenshot()
{
    const Json png = run("return (await page.screenshot()).toString('base64')");
    return QImage::fromData(QByteArray::fromBase64(png.get<QString>().toLatin1()));
}

} // namespace tsumiki
