#include "desktop/render/OverlayFont.h"

#include "themes/GameFont.h"

#include <QFontDatabase>
#include <QFontInfo>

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
    // Qt 6.4's QML takes one family, so the others are its substitutes. The usual one has no font of its own.
    const QString usual = QFontInfo(QFont()).family();
    m_family = "TsumikiGame";
    QStringList others{usual, kFallbackFamily};
    if (const std::optional<FontFile> font = fontOf(project)) {
        m_family += QString::number(qHash(file), 16);
        m_id = QFontDatabase::addApplicationFontFromData(font->renamed(m_family));
        others = QStringList{kFallbackFamily, usual};
    }
    QFont::insertSubstitutions(m_family, others);
    return m_family;
}

} // namespace tsumiki
