#include "editor/map/WalkPane.h"

#include "editor/map/MapEditor.h"
#include "editor/map/MapPreview.h"
#include "editor/map/WalkOverlay.h"
#include "editor/widgets/Layouts.h"

#include <QBoxLayout>

namespace tsumiki {

WalkPane::WalkPane(MapEditor& editor) : m_editor(editor), m_layout(new QVBoxLayout(this))
{
    QLabel* prompt = createPromptLabel(editor.tools());
    QLabel* hint = hintLabel(tr("Dots show the walks of this event. A red one finds no way."));
    m_layout->setContentsMargins({});
    m_layout->setSpacing(0);
    m_layout->addWidget(hint);
    m_layout->addWidget(prompt);
    setMinimumWidth(200);
    connect(&editor.walks(), &WalkOverlay::found, this, [this](const core::CellRect& area) {
        constexpr int cellsAround = 2;
        if (isVisible())
            m_editor.preview().frame(area.grown(cellsAround));
    });
}

void WalkPane::setOpen(bool isOpen)
{
    if (const QString map = m_editor.walks().mapName(); isOpen && map != m_editor.cursor().mapName())
        m_editor.cursor().showMap(map);
    m_editor.lendView(isOpen ? m_layout : nullptr);
    setVisible(isOpen);
}

} // namespace tsumiki
