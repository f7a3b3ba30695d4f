#include "editor/map/ToolHandler.h"

#include "editor/map/MapTools.h"

#include <QVBoxLayout>
#include <QWidget>

namespace tsumiki {

QWidget* createHandlerOptions(MapTools& tools)
{
    auto* holder = new QWidget;
    auto* layout = new QVBoxLayout(holder);
    layout->setContentsMargins({});
    std::map<Tool, QWidget*> pages;
    for (const auto& [tool, handler] : tools.handlers()) {
        if (QWidget* page = handler->createOptions())
            layout->addWidget(pages[tool] = page);
    }
    QObject::connect(&tools, &MapTools::changed, holder, [&tools, holder, pages] {
        for (const auto& [tool, page] : pages)
            page->setVisible(tool == tools.tool());
        holder->setVisible(pages.contains(tools.tool()));
    });
    holder->hide();
    return holder;
}

} // namespace tsumiki
