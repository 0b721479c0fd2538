/* The crowd on btKinematicCharacterController. There is no dynamics world, as its solver and its
 * pass over all contacts would cost Bullet time that moving capsules does not need. */
#include "mover.h"

#include <BulletCollision/BroadphaseCollision/btDbvtBroadphase.h>
#include <BulletCollision/CollisionDispatch/btDefaultCollisionConfiguration.h>
#include <BulletCollision/CollisionDispatch/btGhostObject.h>
#include <BulletCollision/CollisionShapes/btBoxShape.h>
#include <BulletCollision/CollisionShapes/btBvhTriangleMeshShape.h>
#include <BulletCollision/CollisionShapes/btCapsuleShape.h>
#include <BulletCollision/CollisionShapes/btTriangleIndexVertexArray.h>
#include <BulletDynamics/Character/btKinematicCharacterController.h>

#include <memory>
#include <vector>

namespace {

constexpr btScalar tick_seconds = 1 / static_cast<btScalar>(CROWD_TICK_RATE);
constexpr btScalar riding_gap = 0.1f; /* feet this near a deck's top are on it */
constexpr int level_group = btBroadphaseProxy::StaticFilter;
constexpr int walker_group = btBroadphaseProxy::CharacterFilter;

btVector3 to_bullet(amble_vec3 v) {
    return {v.x, v.y, v.z};
}

btVector3 upward(btScalar length) {
    return {0, length, 0};
}

btIndexedMesh view_of_ground(const crowd &scene) {
    btIndexedMesh mesh;
    mesh.m_numVertices = static_cast<int>(scene.vertex_count);
    mesh.m_vertexBase = reinterpret_cast<const unsigned char *>(scene.vertices);
    mesh.m_vertexStride = sizeof *scene.vertices;
    mesh.m_vertexType = PHY_FLOAT;
    mesh.m_numTriangles = static_cast<int>(scene.triangle_count);
    mesh.m_triangleIndexBase = reinterpret_cast<const unsigned char *>(scene.indices);
    mesh.m_triangleIndexStride = 3 * sizeof *scene.indices;
    return mesh;
}

struct solid {
    std::unique_ptr<btCollisionShape> shape;
    btCollisionObject object;
};

struct walker {
    btPairCachingGhostObject ghost;
    std::unique_ptr<btKinematicCharacterController> controller;
};

class game {
  public:
    explicit game(const crowd &given)
        : scene(given), capsule(scene.rules.radius, scene.rules.height - 2 * scene.rules.radius),
          boxes(scene.box_count), decks(scene.platform_count), walkers(scene.recipe.actors) {
        world.getPairCache()->setInternalGhostPairCallback(&ghost_keeper);
        ground_triangles.addIndexedMesh(view_of_ground(scene));
        ground.shape = std::make_unique<btBvhTriangleMeshShape>(&ground_triangles, true);
        add_solid(ground);
        for (uint32_t i = 0; i < scene.box_count; i++) add_box(boxes[i], scene.boxes[i]);
        for (uint32_t i = 0; i < scene.platform_count; i++) {
            decks[i].object.setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
            decks[i].object.setUserIndex(static_cast<int>(i));
            add_box(decks[i], {scene.platforms[i].ends[0], scene.platforms[i].size, 0});
        }
        for (size_t i = 0; i < walkers.size(); i++) add_walker(walkers[i], scene.starts[i]);
        broadphase.optimize();
    }

    void tick(const crowd_input *inputs, size_t count) {
        for (size_t i = 0; i < count; i++) give_input(inputs[i]);
        ticks++;
        for (uint32_t i = 0; i < scene.platform_count; i++) {
            decks[i].object.getWorldTransform().setOrigin(deck_place(i, ticks));
            world.updateSingleAabb(&decks[i].object);
        }
        world.computeOverlappingPairs();
        for (walker &one : walkers) {
            ride(one);
            one.controller->updateAction(&world, tick_seconds);
        }
    }

    mover_pose pose(uint32_t actor) const {
        btVector3 feet = feet_of(walkers[actor]);
        return {{feet.x(), feet.y(), feet.z()}, walkers[actor].controller->onGround()};
    }

  private:
    void add_solid(solid &one) {
        one.object.setCollisionShape(one.shape.get());
        world.addCollisionObject(&one.object, level_group, walker_group);
    }

    void add_box(solid &one, const crowd_box &box) {
        one.shape = std::make_unique<btBoxShape>(to_bullet(box.size) * 0.5f);
        one.object.getWorldTransform().setOrigin(to_bullet(box.centre));
        one.object.getWorldTransform().setRotation({upward(1), btRadians(box.yaw)});
        add_solid(one);
    }

    void add_walker(walker &one, amble_vec3 start) {
        const crowd_rules &rules = scene.rules;
        one.ghost.setCollisionShape(&capsule);
        one.ghost.setCollisionFlags(btCollisionObject::CF_CHARACTER_OBJECT);
        one.controller = std::make_unique<btKinematicCharacterController>(
            &one.ghost, &capsule, rules.step_height, upward(1));
        one.controller->setMaxSlope(btRadians(rules.slope_limit));
        one.controller->setGravity(upward(-rules.gravity));
        one.controller->setFallSpeed(rules.max_fall_speed);
        put_feet(one, to_bullet(start));
        world.addCollisionObject(&one.ghost, walker_group, level_group);
    }

    btVector3 feet_of(const walker &one) const {
        return one.ghost.getWorldTransform().getOrigin() - upward(scene.rules.height / 2);
    }

    void put_feet(walker &one, const btVector3 &feet) const {
        one.controller->warp(feet + upward(scene.rules.height / 2));
    }

    btVector3 deck_place(uint32_t deck, uint32_t when) const {
        return to_bullet(crowd_platform_place(&scene.platforms[deck], when));
    }

    void give_input(const crowd_input &input) {
        btKinematicCharacterController &controller = *walkers[input.actor].controller;
        if (input.gesture == CROWD_STICK) {
            btScalar stride = scene.rules.speed * tick_seconds;
            controller.setWalkDirection({input.right * stride, 0, -input.up * stride});
        } else if (input.gesture == CROWD_JUMP_DOWN && controller.canJump()) {
            controller.jump(upward(scene.rules.jump_speed));
        }
    }

    /* Bullet leaves riding to the game. No deck turns, so comparing coordinates is enough. */
    void ride(walker &one) const {
        for (int i = 0; i < one.ghost.getNumOverlappingObjects(); i++) {
            int index = one.ghost.getOverlappingObject(i)->getUserIndex();
            if (index < 0 || !one.controller->onGround()) continue;
            auto deck = static_cast<uint32_t>(index);
            btVector3 half = to_bullet(scene.platforms[deck].size) * 0.5f;
            btVector3 aboard = feet_of(one) - deck_place(deck, ticks - 1);
            if (btFabs(aboard.x()) > half.x() || btFabs(aboard.z()) > half.z() ||
                btFabs(aboard.y() - half.y()) > riding_gap)
                continue;
            put_feet(one, deck_place(deck, ticks) + aboard);
            return;
        }
    }

    const crowd &scene;
    uint32_t ticks = 0;
    btCapsuleShape capsule;
    btTriangleIndexVertexArray ground_triangles;
    solid ground;
    std::vector<solid> boxes, decks;
    std::vector<walker> walkers;
    btGhostPairCallback ghost_keeper;
    btDefaultCollisionConfiguration algorithms;
    btCollisionDispatcher dispatcher{&algorithms};
    btDbvtBroadphase broadphase;
    /* Last, because its destructor uses all of the above. */
    btCollisionWorld world{&dispatcher, &broadphase, &algorithms};
};

void *create(const crowd *scene, uint32_t /* threads */) {
    return new game(*scene);
}

void tick(void *self, const crowd_input *inputs, size_t count) {
    static_cast<game *>(self)->tick(inputs, count);
}

mover_pose pose(const void *self, uint32_t actor) {
    return static_cast<const game *>(self)->pose(actor);
}

void destroy(void *self) {
    delete static_cast<game *>(self);
}

} // namespace

const mover mover_bullet = {create, tick, pose, nullptr, destroy};
