#pragma once

#include <string>

namespace tsumiki::player {

std::string base64Of(std::string_view bytes);

} // namespace tsumiki::player
