#include "desktop/render/OverlayFont.h"

#include "themes/GameFont.h"

#include <QFontDatabase>

namespace tsumiki {

OverlayFont::~OverlayFont()
{
    QFontDatabase::removeApplicationFont(m_id);
}

QString OverlayFont::take(const Project& project)
{
    const QByteArray file
        = project.file(kAssetFolder + project.settings.meta.font.value_or(QString())).value_or(QByteArray());
    if (std::exchange(m_file, file) == file && !m_family.isEmpty())
        return m_family;
    QFontDatabase::removeApplicationFont(std::exchange(m_id, -1));
    m_family = kFallbackFamily;
    if (const std::optional<FontFile> font = fontOf(project)) {
        m_family = "TsumikiGame" + QString::number(qHash(file), 16);
        m_id = QFontDatabase::addApplicationFontFromData(font->renamed(m_family));
        // Qt 6.4's QML takes only one family.
        QFont::insertSubstitution(m_family, kFallbackFamily);
    }
    return m_family;
}

} // namespace tsumiki
