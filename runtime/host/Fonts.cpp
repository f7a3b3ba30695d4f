#include "host/Fonts.h"

#include <QFontDatabase>
#include <QGlyphRun>
#include <QTextLayout>

#include <algorithm>
#include <map>

namespace tsumiki {

namespace {

const QString kDefaultFamily = "sans-serif";
const std::map<QString, QFont::StyleHint> kGenericFamilies{
    {kDefaultFamily, QFont::SansSerif}, {"serif", QFont::Serif}, {"monospace", QFont::Monospace}};

/// By family in lower case. A run of glyphs keeps its font's file open.
std::map<QString, QList<QGlyphRun>>& openFamilies()
{
    static auto* families = new std::map<QString, QList<QGlyphRun>>;
    return *families;
}

QFont fontOf(const QString& family, bool isBold, bool isItalic)
{
    QFont font(family, -1, isBold ? QFont::Bold : QFont::Normal, isItalic);
    // Windows has no families of these names.
    if (const auto generic = kGenericFamilies.find(family.toLower()); generic != kGenericFamilies.end())
        font.setStyleHint(generic->second);
    return font;
}

void openFamily(const QString& family, const QString& sample)
{
    QList<QGlyphRun>& runs = openFamilies()[family.toLower()];
    for (int style = 0; style < 4; ++style) {
        QTextLayout layout(sample, fontOf(family, style % 2 == 1, style >= 2));
        layout.beginLayout();
        layout.createLine();
        layout.endLayout();
        runs << layout.glyphRuns();
    }
}

} // namespace

void openDefaultFonts()
{
    QString sample = "A★♥→①あア漢Ａ😀";
    for (const QFontDatabase::WritingSystem system : QFontDatabase::writingSystems())
        sample += ' ' + QFontDatabase::writingSystemSample(system);
    for (const auto& generic : kGenericFamilies)
        openFamily(generic.first, sample);
}

void openFontsNamedIn(const QByteArray& text)
{
    for (const QString& family : QFontDatabase::families()) {
        if (text.contains(family.toUtf8()))
            openFamily(family, "Aあ漢");
    }
}

QFont openedFont(const QStringList& families, bool isBold, bool isItalic)
{
    const auto open = std::find_if(families.begin(), families.end(),
                                   [](const QString& family) { return openFamilies().contains(family.toLower()); });
    return fontOf(open == families.end() ? kDefaultFamily : *open, isBold, isItalic);
}

} // namespace tsumiki
