// One of everything that the renderers draw in their own ways. The test adds the lamp that casts shadows.
/* global makeLamp */
export function init({ THREE, scene, camera, texture }) {
  camera.position.set(0, 7, 10);
  camera.lookAt(0, 0, 0);
  const lamp = makeLamp(THREE, scene);
  lamp.position.set(2, 6, 2);
  lamp.castShadow = true;
  const floor = new THREE.Mesh(new THREE.BoxGeometry(16, 0.2, 9), new THREE.MeshLambertMaterial({ color: 'gray' }));
  floor.position.y = -1.2;
  floor.receiveShadow = true;
  scene.clear().add(lamp, floor, new THREE.HemisphereLight('skyblue', 'brown', 1));

  const canvas = new OffscreenCanvas(64, 64);
  const pen = canvas.getContext('2d');
  pen.fillStyle = 'navy';
  pen.fillRect(0, 0, 40, 64);
  pen.drawImage(texture('hero.png').image, 0, 0, 40, 56, 10, 0, 40, 56);
  const drawn = new THREE.CanvasTexture(canvas);
  const bumps = new THREE.DataTexture(new Uint8Array([230, 128, 180, 255, 128, 230, 180, 255]), 2, 1);
  bumps.needsUpdate = true;

  const [ball, box] = [new THREE.SphereGeometry(0.9), new THREE.BoxGeometry(1.4, 1.4, 1.4)];
  const bent = box.clone();
  bent.morphAttributes.position = [box.clone().scale(0.4, 1.6, 0.4).attributes.position];
  const painted = ball.clone().setAttribute('color', ball.attributes.normal);
  const things = [
    new THREE.Mesh(ball, new THREE.MeshStandardMaterial({ color: 'gold', metalness: 0.6, roughness: 0.3 })),
    new THREE.Mesh(ball, new THREE.MeshPhongMaterial({ color: 'red', flatShading: true })),
    new THREE.Mesh(ball, new THREE.MeshLambertMaterial({ side: THREE.BackSide })),
    new THREE.Mesh(box, new THREE.MeshStandardMaterial({ normalMap: bumps })),
    new THREE.Mesh(box, new THREE.MeshBasicMaterial({ map: drawn, alphaTest: 0.5, side: THREE.DoubleSide })),
    new THREE.Mesh(box, new THREE.MeshLambertMaterial({ color: 'lime', transparent: true, opacity: 0.5 })),
    new THREE.Mesh(ball, new THREE.MeshBasicMaterial({ color: 'blue', blending: THREE.AdditiveBlending })),
    new THREE.Mesh(painted, new THREE.MeshBasicMaterial({ vertexColors: true, color: 'yellow' })),
    new THREE.Mesh(bent, new THREE.MeshLambertMaterial({ color: 'pink' })),
    new THREE.Mesh(box, new THREE.MeshLambertMaterial({ color: 'orange' })),
    new THREE.Sprite(new THREE.SpriteMaterial({ map: texture('hero.png') })),
    new THREE.Points(box, new THREE.PointsMaterial({ size: 0.5 })),
    new THREE.LineSegments(new THREE.EdgesGeometry(box), new THREE.LineBasicMaterial({ color: 'cyan' })),
  ];
  things[8].morphTargetInfluences[0] = 1;
  things[9].scale.x = -1;
  things.forEach((thing, at) => {
    thing.position.set((at % 5) * 2.8 - 5.6, 0, Math.floor(at / 5) * 2.8 - 2.8);
    thing.castShadow = thing.isMesh === true;
    scene.add(thing);
  });
}
