// Opens a map, and asks whether a tank in one cell sees a tank in another.

#include <core/io/MapFile.h>
#include <core/io/Typed.h>
#include <core/sight/Ray.h>
#include <core/terrain/Error.h>

#include <cstdio>

using namespace defilade;

int main(int argc, char** argv)
{
    if (argc != 4) {
        std::fputs("usage: sight-line MAP COL,ROW COL,ROW\n", stderr);
        return 2;
    }
    try {
        const Document map = openMap(QString::fromLocal8Bit(argv[1])).document;
        const UnitType& tank = map.catalogue()[UnitCode::Tank];
        const SightEnd eye{parseCell(argv[2], map.size()), tank.eye};
        const SightEnd target{parseCell(argv[3], map.size()), tank.top};

        const Ray ray = traceRay(map.terrain(), eye, target);
        if (ray.isClear())
            std::printf("clear over %.0f m\n", ray.length.value);
        else
            std::printf("blocked by %s at %.0f m\n", qPrintable(blockerName(map.terrain(), *ray.blocker)),
                        ray.blocker->distance.value);
        return 0;
    } catch (const Error& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
