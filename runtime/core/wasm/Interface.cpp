#include "core/wasm/Interface.h"

#include "core/physics/Nearness.h"

#include <cstring>

namespace tsumiki::core::wasm {

std::unique_ptr<World> live;
World* world = nullptr;
Bytes bytes;
std::vector<int> values;
static std::vector<Name> texts;

Observer& observer()
{
    static struct : Observer {
        void removing(int slot) override { ::removing(slot); }
        void loadedMap() override { ::loadedMap(); }
        void spawned(int slot) override { ::spawned(slot); }
        void signalled(const Name& name, int seat, const Vec3& at) override
        {
            ::signalled(listOfAll(name), seat, at.x, at.y, at.z);
        }
        void changedHeight(Cell cell) override { ::changedHeight(cell.column, cell.row); }
        void sounded(const Name& asset) override { ::sounded(listOfAll(asset)); }
        void happened(Feedback what, int kind, const Vec3& at) override
        {
            ::happened(static_cast<int>(what), kind, at.x, at.y, at.z);
        }
        void changedHealth(int slot, int by) override
        {
            const Vec3 at = basePointOf(world->entities, slot);
            ::changedHealth(world->entities.at(Column::Id, slot), by, at.x, at.y, at.z);
        }
        void burst(const Name& effect, const Vec3& at) override { ::burst(listOfAll(effect), at.x, at.y, at.z); }
        void warned(Warning warning, const Name& owner, const Name& path) override
        {
            ::warned(static_cast<int>(warning), listOfAll(owner + u'\n' + path));
        }
        void saved() override { ::saved(); }
        void endedMatch() override { ::endedMatch(); }
        void failed(MatchError error, const Name& names) override
        {
            ::failed(static_cast<int>(error), listOfAll(names));
        }
    } imports;
    return imports;
}

Name passedText()
{
    Name text(bytes.size() / sizeof(char16_t), u'\0');
    std::memcpy(text.data(), bytes.data(), text.size() * sizeof(char16_t));
    return text;
}

std::vector<Name> takeTexts()
{
    return std::exchange(texts, {});
}

const int* list(std::initializer_list<int> items)
{
    return listOfAll(items);
}

int addressOf(const void* data)
{
    return static_cast<int>(reinterpret_cast<std::uintptr_t>(data));
}

/// Room for the bytes that the next call reads.
EXPORT std::uint8_t* reserveBytes(int size)
{
    bytes.resize(size);
    return bytes.data();
}

/// Keeps the passed text, for a call that takes several.
EXPORT void stackText()
{
    texts.push_back(passedText());
}

} // namespace tsumiki::core::wasm
