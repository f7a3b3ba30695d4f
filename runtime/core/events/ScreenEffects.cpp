#include "core/events/ScreenEffects.h"

namespace tsumiki::core {
namespace {

constexpr int kBrightestChannel = 255;
/// In thousandths of the view: beyond any place that a picture is put at, or slides out to.
constexpr int kFurthestPicture = 4 * kMilli;

/// Where a picture comes from, or goes to.
PicturePose outOfSight(PicturePose pose, PictureEdge edge)
{
    const int beyond = (kMilli + pose.size) / 2;
    if (edge == PictureEdge::None)
        pose.opacity = 0;
    else if (edge == PictureEdge::Left || edge == PictureEdge::Right)
        pose.x = edge == PictureEdge::Left ? -beyond : beyond;
    else // Its middle is a little above the view's, to leave room for messages.
        pose.y = edge == PictureEdge::Top ? -beyond : beyond + kMilli / 10;
    return pose;
}

} // namespace

void Tint::changeTo(const std::optional<Rgb>& newColour, int newStrength, int ticks)
{
    if (newColour) {
        // A tint that comes out of nothing has its colour from the start.
        const int colourTicks = strength.value() == 0 ? 0 : ticks;
        red.moveTo(newColour->red, colourTicks);
        green.moveTo(newColour->green, colourTicks);
        blue.moveTo(newColour->blue, colourTicks);
    }
    strength.moveTo(newColour ? newStrength : 0, ticks);
}

void Tint::passTick()
{
    for (Tween* each : {&red, &green, &blue, &strength})
        each->passTick();
}

bool Tint::isValid() const
{
    const auto isChannel = [](const Tween& channel) { return channel.staysWithin(0, kBrightestChannel); };
    return isChannel(red) && isChannel(green) && isChannel(blue) && strength.staysWithin(0, kMilli);
}

void ShownPicture::moveTo(const PicturePose& pose, int ticks)
{
    x.moveTo(pose.x, ticks);
    y.moveTo(pose.y, ticks);
    size.moveTo(pose.size, ticks);
    opacity.moveTo(pose.opacity, ticks);
}

void Pictures::show(int number, const Name& name, const PicturePose& pose, PictureEdge edge, int ticks)
{
    auto picture
        = std::find_if(shown.begin(), shown.end(), [&](const ShownPicture& each) { return each.number >= number; });
    if (picture == shown.end() || picture->number != number) {
        picture = shown.insert(picture, {.number = number});
        picture->moveTo(outOfSight(pose, edge), 0);
    }
    picture->name = name;
    picture->isLeaving = false;
    picture->moveTo(pose, ticks);
}

void Pictures::takeAway(int number, PictureEdge edge, int ticks)
{
    for (ShownPicture& picture : shown) {
        if (picture.number != number)
            continue;
        picture.isLeaving = true;
        picture.moveTo(outOfSight(picture.pose(), edge), ticks);
    }
    dropThoseGone();
}

void Pictures::passTick()
{
    for (ShownPicture& picture : shown) {
        for (Tween* each : {&picture.x, &picture.y, &picture.size, &picture.opacity})
            each->passTick();
    }
    dropThoseGone();
}

bool Pictures::isValid() const
{
    int lastNumber = 0;
    return std::all_of(shown.begin(), shown.end(), [&](const ShownPicture& picture) {
        return std::exchange(lastNumber, picture.number) < picture.number && picture.number <= kMaxPictures
            && picture.x.staysWithin(-kFurthestPicture, kFurthestPicture)
            && picture.y.staysWithin(-kFurthestPicture, kFurthestPicture)
            && picture.size.staysWithin(0, 10 * kMaxPictureSize) && picture.opacity.staysWithin(0, kMilli);
    });
}

void Pictures::dropThoseGone()
{
    std::erase_if(shown, [](const ShownPicture& picture) {
        return picture.name.empty() || (picture.isLeaving && !picture.opacity.isUnderWay());
    });
}

} // namespace tsumiki::core
