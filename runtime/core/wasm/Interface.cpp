#include "Interface.h"

#include <cstring>

namespace tsumiki::core::wasm {

std::unique_ptr<World> live;
World* world = nullptr;
Bytes bytes;
std::vector<int> values;

Observer& observer()
{
    static struct : Observer {
        void removing(int slot) override { ::removing(slot); }
        void loadedMap() override { ::loadedMap(); }
        void spawned(int slot) override { ::spawned(slot); }
        void touched(int seat, int slot) override { ::touched(seat, slot); }
        void scored(int points) override { ::scored(points); }
        int lostLife(int /*left*/) override { return ::lostLife(); }
        void endedMatch() override { ::endedMatch(); }
        void failed(Trouble trouble, const Name& map) override { ::failed(static_cast<int>(trouble), listOfAll(map)); }
    } imports;
    return imports;
}

Name passedText()
{
    Name text(bytes.size() / sizeof(char16_t), u'\0');
    std::memcpy(text.data(), bytes.data(), text.size() * sizeof(char16_t));
    return text;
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

} // namespace tsumiki::core::wasm
