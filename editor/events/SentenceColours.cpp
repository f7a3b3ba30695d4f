#include "editor/events/SentenceColours.h"

#include <array>

namespace tsumiki {
namespace {

struct FamilyColours {
    QRgb onLight;
    QRgb onDark;
};

/// The families take them in the order of the menu.
constexpr std::array<FamilyColours, 7> kFamilyColours{{{0x1a5fb4, 0x8cc2ff},
                                                       {0x8a3fb8, 0xd9a8ff},
                                                       {0x1f7a33, 0x8fdc9a},
                                                       {0xb3362b, 0xff9f94},
                                                       {0x8a6100, 0xf0cd6e},
                                                       {0x00757d, 0x6fdde0},
                                                       {0xb02a74, 0xff9fd0}}};

} // namespace

QColor colourOf(const ActionType& type, const QPalette& palette)
{
    static const QStringList families = [] {
        QStringList all;
        for (const ActionType& each : actionTypes())
            all << each.group;
        all.removeDuplicates();
        return all;
    }();
    if (qstrcmp(type.key, "note") == 0)
        return palette.color(QPalette::PlaceholderText);
    const FamilyColours colours = kFamilyColours.at(families.indexOf(type.group) % kFamilyColours.size());
    return palette.color(QPalette::Base).lightnessF() > 0.5 ? colours.onLight : colours.onDark;
}

} // namespace tsumiki
