#include "editor/sprites/ClipForm.h"

#include "editor/widgets/Actions.h"
#include "editor/widgets/Fields.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/NameCommands.h"

namespace tsumiki {

namespace {

QHBoxLayout* halves(QWidget* left, QWidget* right)
{
    auto* row = new QHBoxLayout;
    row->addWidget(left, 1);
    row->addWidget(right, 1);
    return row;
}

} // namespace

ClipForm::ClipForm(SpriteCursor& cursor, QWidget* parent)
    : QWidget(parent),
      m_cursor(cursor),
      m_form(new FormLayout(this)),
      m_add(makeAction(this, "add", tr("Add a clip…"))),
      m_rename(makeAction(this, "rename", tr("Rename the clip…"))),
      m_remove(makeAction(this, "delete", tr("Delete the clip"))),
      m_clips(comboBox("clips")),
      m_mode(comboBox("mode")),
      m_count(comboBox("directionCount")),
      m_direction(comboBox("direction")),
      m_mirror(comboBox("mirror"))
{
    for (const auto& [box, name] : {std::pair(m_clips, tr("Clip")),
                                    {m_mode, tr("How it repeats")},
                                    {m_count, tr("Directions")},
                                    {m_direction, tr("Direction")},
                                    {m_mirror, tr("Mirror")}}) {
        box->setAccessibleName(name);
        box->setToolTip(name);
    }
    m_form->setContentsMargins(6, 0, 6, 6);
    m_form->addRow(headingRow(tr("Clip"), {m_add, m_rename, m_remove}));
    m_form->addRow(halves(m_clips, m_mode));
    m_form->addRow(halves(m_count, m_direction));
    m_form->addRow(m_mirror);
    connectActions();
    connect(&cursor, &SpriteCursor::changed, this, &ClipForm::refresh);
    refresh();
}

void ClipForm::connectActions()
{
    connect(m_add, &QAction::triggered, this, [this] {
        if (const QString name = askClipName({}); !name.isEmpty()) {
            m_cursor.editClips(tr("Add a clip"), [&](std::vector<Clip>& clips) { clips.push_back({name}); });
            m_cursor.showClip(std::numeric_limits<int>::max(), kDown);
        }
    });
    connect(m_rename, &QAction::triggered, this, [this] {
        if (const QString name = askClipName(m_cursor.clip()->name); !name.isEmpty())
            editClip(tr("Rename"), [&](Clip& clip) { clip.name = name; });
    });
    connect(m_remove, &QAction::triggered, this, [this] {
        m_cursor.editClips(m_remove->text(),
                           [this](std::vector<Clip>& clips) { clips.erase(clips.begin() + m_cursor.clipIndex()); });
    });
    connect(m_clips, &QComboBox::activated, this,
            [this](int index) { m_cursor.showClip(index, m_cursor.direction()); });
    connect(m_direction, &QComboBox::activated, this,
            [this] { m_cursor.showClip(m_cursor.clipIndex(), chosenIn(m_direction)); });
    connect(m_mode, &QComboBox::activated, this,
            [this] { editClip(tr("Change the clip"), [this](Clip& clip) { clip.mode = chosenIn(m_mode); }); });
    connect(m_count, &QComboBox::activated, this, [this] {
        editClip(tr("Change the clip"), [this](Clip& clip) { clip.setDirectionCount(chosenIn(m_count)); });
    });
    connect(m_mirror, &QComboBox::activated, this, [this] {
        editClip(tr("Mirror"), [this, source = chosenIn(m_mirror)](Clip& clip) {
            const Direction direction = m_cursor.direction();
            // A mirror of a mirror would show nothing, so those that showed this one keep its steps.
            for (auto& [each, track] : clip.tracks) {
                if (track.mirrorOf == direction && !source.is_null())
                    track = {clip.stepsOf(each)};
            }
            clip.tracks[direction]
                = source.is_null() ? Track{clip.stepsOf(direction)} : Track{{}, source.get<Direction>()};
        });
    });
}

QString ClipForm::askClipName(const QString& present)
{
    return askName(this, tr("Clip"), present, [this](const QString& name) {
        return m_clips->findText(name) >= 0 ? failure(Text::tr("\"%1\" is taken. Choose another name."), name)
                                            : Result<>();
    });
}

void ClipForm::editClip(const QString& undoText, const std::function<void(Clip&)>& change)
{
    if (m_cursor.clip())
        m_cursor.editClips(undoText, [&](std::vector<Clip>& clips) { change(clips[m_cursor.clipIndex()]); });
}

void ClipForm::refresh()
{
    setEnabled(m_cursor.sprite() != nullptr);
    const Clip clip = m_cursor.clip() ? *m_cursor.clip() : Clip();
    m_clips->clear();
    for (std::size_t index = 0; m_cursor.sprite() && index < m_cursor.sprite()->clips.size(); ++index)
        m_clips->addItem(m_cursor.sprite()->clips[index].name);
    m_clips->setCurrentIndex(m_cursor.clipIndex());
    m_rename->setEnabled(m_cursor.clip() != nullptr);
    m_remove->setEnabled(m_cursor.clip() != nullptr);
    showChoices(
        m_mode,
        {{tr("Loop"), Clip::Mode::Loop}, {tr("Ping-pong"), Clip::Mode::PingPong}, {tr("Once"), Clip::Mode::Once}},
        clip.mode);
    showChoices(m_count, {{tr("1 direction"), 1}, {tr("4 directions"), 4}, {tr("8 directions"), 8}},
                clip.directionCount());

    const QStringList names{tr("↓ Down"), tr("↘ Down-right"), tr("→ Right"), tr("↗ Up-right"),
                            tr("↑ Up"),   tr("↖ Up-left"),    tr("← Left"),  tr("↙ Down-left")};
    std::vector<Choice> directions;
    std::vector<Choice> mirrors{{tr("Its own frames"), nullptr}};
    const auto mirrorOf = [&](int direction) {
        const auto track = clip.tracks.find(static_cast<Direction>(direction));
        return track != clip.tracks.end() && track->second.mirrorOf ? Json(*track->second.mirrorOf) : Json();
    };
    for (int direction = 0; direction < 8; direction += 8 / clip.directionCount()) {
        directions.push_back({names[direction], direction});
        if (direction != m_cursor.direction() && mirrorOf(direction).is_null())
            mirrors.push_back({fill(tr("Mirror of %1"), names[direction]), direction});
    }
    showChoices(m_direction, directions, m_cursor.direction());
    showChoices(m_mirror, mirrors, mirrorOf(m_cursor.direction()));
    m_direction->setEnabled(directions.size() > 1);
    m_mirror->setEnabled(directions.size() > 1);
}

} // namespace tsumiki
