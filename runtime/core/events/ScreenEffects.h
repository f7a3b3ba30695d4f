#pragma once

#include "core/base/IntegerMath.h"
#include "core/base/Tween.h"

// What events lay over the game's picture. Shares are in thousandths.

namespace tsumiki::core {

inline constexpr int kMaxPictures = 9;
/// In percent: how far from the middle a picture can be, and how large.
inline constexpr int kMaxPictureShift = 200;
inline constexpr int kMaxPictureSize = 400;

/// Each is up to 255.
struct Rgb {
    int red = 0;
    int green = 0;
    int blue = 0;

    /// As 0xRRGGBB.
    int packed() const { return red << 16 | green << 8 | blue; }
};

/// A colour that washes over the picture.
struct Tint {
    Tween red = {};
    Tween green = {};
    Tween blue = {};
    Tween strength = {};

    /// With no colour, it keeps its own as it clears.
    void changeTo(const std::optional<Rgb>& newColour, int newStrength, int ticks);
    Rgb colour() const { return {red.value(), green.value(), blue.value()}; }
    void passTick();
    bool isValid() const;
};

/// Where a picture is, and how it looks. `x` and `y` are shares of the view, from its middle to the right and down.
struct PicturePose {
    int x = 0;
    int y = 0;
    int size = kMilli;
    int opacity = kMilli;
};

/// The edge of the view by which a picture comes or goes. With none, it fades.
enum class PictureEdge { None, Left, Right, Top, Bottom };

struct ShownPicture {
    Name name = {};
    /// A higher one lies over a lower.
    int number = 1;
    Tween x = {};
    Tween y = {};
    Tween size = Tween::restingAt(kMilli);
    Tween opacity = Tween::restingAt(kMilli);
    /// It is gone once it has got there.
    bool isLeaving = false;

    PicturePose pose() const { return {x.value(), y.value(), size.value(), opacity.value()}; }
    void moveTo(const PicturePose& pose, int ticks);
};

struct Pictures {
    /// In order of number.
    std::vector<ShownPicture> shown = {};

    /// Where that number has a picture already, it moves from there.
    void show(int number, const Name& name, const PicturePose& pose, PictureEdge edge, int ticks);
    void takeAway(int number, PictureEdge edge, int ticks);
    void passTick();
    bool isValid() const;

private:
    void dropThoseGone();
};

enum class Precipitation { None, Rain, Snow };

/// What an event has made of the weather.
struct EventWeather {
    bool isSet = false;
    Precipitation falling = Precipitation::None;
    /// Beyond the map on which it was set, it gives way to a map's own.
    bool isOfThisMap = false;

    bool isValid() const { return falling >= Precipitation::None && falling <= Precipitation::Snow; }
};

/// A balloon over an entity.
struct ShownEmote {
    Name name = {};
    int ticks = 0;
    int age = 0;
};

} // namespace tsumiki::core
