#include "editor/map/ToolPages.h"

namespace tsumiki {

QWidget* createToolPage(Tool tool, [[maybe_unused]] MapTools& tools)
{
    switch (tool) {
    default:
        return nullptr;
    }
}

} // namespace tsumiki
