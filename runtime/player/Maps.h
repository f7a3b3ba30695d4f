#pragma once

#include "player/HudStatus.h"
#include "player/Translator.h"
#include "player/screens/Part.h"

namespace tsumiki::player {

/// The minimap, and the map in the game's menu. The rules send a picture only when it has changed, so it keeps the
/// latest of each.
class Maps {
public:
    /// Returns whether `page` is to be made again, which is only ever while time stands still.
    bool take(const Whereabouts& whereabouts);

    /// The text of a picture part, with the marker drawn in. Empty while there is none.
    const std::string& minimap() const { return m_minimap; }
    /// It fills the room that it is given. The places stand beside the picture if that room `isWide`.
    Part page(const Translator& tr, bool isWide) const;

private:
    std::string m_title;
    std::optional<MapMarker> m_marker;
    MapPicture m_nearby;
    MapPicture m_explored;
    std::vector<std::string> m_visited;
    std::string m_minimap;
};

} // namespace tsumiki::player
