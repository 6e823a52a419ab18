"""The towel in PyBullet and in MuJoCo. Their z is up, so (x, y, z) here is (z, x, y) there."""

import tempfile
from pathlib import Path

import mujoco
import numpy as np
import pybullet
from fold import CORNERS, FRAME, FRICTION, MASS, RADIUS, Points, flat_towel, triangles
from numpy.typing import ArrayLike

TO_Z_UP = [2, 0, 1]
TO_Y_UP = [1, 2, 0]


class BulletTowel:
    """Masses and springs, with corners that are anchored to bodies which we move."""

    def __init__(self, substeps: int, stiffness: float) -> None:
        self._substeps = substeps
        self._corners = flat_towel()[CORNERS]
        if not pybullet.isConnected():
            pybullet.connect(pybullet.DIRECT)
        pybullet.resetSimulation(pybullet.RESET_USE_DEFORMABLE_WORLD)
        pybullet.setGravity(0, 0, -9.81)
        pybullet.setTimeStep(FRAME / substeps)
        slab = pybullet.createCollisionShape(pybullet.GEOM_BOX, halfExtents=[1, 1, 0.1])
        pybullet.changeDynamics(pybullet.createMultiBody(0, slab, basePosition=[0, 0, -0.1]), -1, lateralFriction=1)
        with tempfile.TemporaryDirectory() as folder:
            lines = [f"v {x} {y} {z}" for x, y, z in flat_towel()[:, TO_Z_UP]]
            lines += [f"f {a} {b} {c}" for a, b, c in triangles() + 1]
            Path(folder, "towel.obj").write_text("\n".join(lines) + "\n")
            self._body = pybullet.loadSoftBody(
                str(Path(folder, "towel.obj")),
                mass=MASS,
                useMassSpring=1,
                springElasticStiffness=stiffness,
                springDampingStiffness=0.01,
                springDampingAllDirections=0,
                useSelfCollision=1,
                collisionMargin=RADIUS,
                frictionCoeff=FRICTION,
            )
        # It numbers the vertices in its own order.
        theirs = self._vertices()
        self._order = [int(np.linalg.norm(theirs - point, axis=1).argmin()) for point in flat_towel()]
        self._grippers = [pybullet.createMultiBody(0, basePosition=at) for at in self._corners[:, TO_Z_UP]]
        self._anchors = [
            pybullet.createSoftBodyAnchor(self._body, self._order[corner], gripper, -1)
            for corner, gripper in zip(CORNERS, self._grippers, strict=True)
        ]

    def step(self, corners: Points | None) -> None:
        if corners is None:
            while self._anchors:
                pybullet.removeConstraint(self._anchors.pop())
        else:
            for gripper, velocity in zip(self._grippers, (corners - self._corners) / FRAME, strict=True):
                pybullet.resetBaseVelocity(gripper, velocity[TO_Z_UP])
            self._corners = corners
        for _ in range(self._substeps):
            pybullet.stepSimulation()

    def positions(self) -> Points:
        return self._vertices()[self._order]

    def _vertices(self) -> Points:
        return np.array(pybullet.getMeshData(self._body, -1, flags=pybullet.MESH_DATA_SIMULATION_MESH)[1])[:, TO_Y_UP]


class MujocoTowel:
    """A flex whose edges are equality constraints, with corners that are connected to mocap bodies."""

    def __init__(self, substeps: int) -> None:
        def listed(numbers: ArrayLike) -> str:
            return " ".join(map(str, np.ravel(numbers)))

        self._substeps = substeps
        points = flat_towel()[:, TO_Z_UP]
        firm = f'solref="{2 * FRAME / substeps} 1"'  # the stiffest that is stable
        grippers = "".join(f'<body name="gripper{i}" mocap="true" pos="{listed(points[i])}"/>' for i in CORNERS)
        grips = "".join(f'<connect body1="towel_{i}" body2="gripper{i}" anchor="0 0 0" {firm}/>' for i in CORNERS)
        self._model = mujoco.MjModel.from_xml_string(f"""
            <mujoco>
              <size memory="200M"/>
              <option timestep="{FRAME / substeps}" solver="CG" tolerance="1e-6" jacobian="sparse"/>
              <worldbody>
                <geom type="plane" size="1 1 1" friction="{FRICTION}" {firm}/>
                {grippers}
                <flexcomp name="towel" type="direct" dim="2" mass="{MASS}" radius="{RADIUS}"
                          point="{listed(points)}" element="{listed(triangles())}">
                  <edge equality="true" {firm}/>
                  <contact selfcollide="auto" internal="false" friction="{FRICTION}" {firm}/>
                </flexcomp>
              </worldbody>
              <equality>{grips}</equality>
            </mujoco>""")
        self._data = mujoco.MjData(self._model)

    def step(self, corners: Points | None) -> None:
        if corners is None:
            self._data.eq_active[self._model.eq_type == mujoco.mjtEq.mjEQ_CONNECT] = False
        stride = 0 if corners is None else (corners[:, TO_Z_UP] - self._data.mocap_pos) / self._substeps
        for _ in range(self._substeps):
            self._data.mocap_pos += stride
            mujoco.mj_step(self._model, self._data)

    def positions(self) -> Points:
        return np.array(self._data.flexvert_xpos)[:, TO_Y_UP]
