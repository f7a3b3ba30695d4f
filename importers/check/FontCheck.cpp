#include "importers/check/FontCheck.h"

#include "common/SizeLimits.h"
#include "media/FontFile.h"

namespace tsumiki {

void inspectFont(const QByteArray& bytes, Inspection& inspection)
{
    const QString remedy = Text::tr("Use a smaller font, such as a single weight of this one.");
    const Problems sizes
        = overruns({{"font-size", Text::tr("Size of the font"), bytes.size(), limits::kFontBytes, true, remedy},
                    {"font-size", Text::tr("Size of the font, unpacked"), FontFile::unpackedSize(bytes),
                     limits::kUnpackedFontBytes, true, remedy}});
    if (!sizes.empty())
        return inspection.problems.push_back(sizes.front());
    const Result<FontFile> font = FontFile::read(bytes);
    if (!font)
        return inspection.addCorrupt(font.error());
    const Characters characters = font->characters();
    // An export has to cut it down.
    if (font->subset({*characters.begin(), *characters.rbegin(), U'a', U'あ'}).isEmpty())
        return inspection.addCorrupt(Text::tr("the font's outlines cannot be read"));
    inspection.stats = {{"family", font->family()}, {"characters", characters.size()}};
}

} // namespace tsumiki
