# Plays what build.gd saved, moves what our scenes move, and prints the time of a frame. The last argument is where its
# picture goes.
extends SceneTree

var frame = 0

func _initialize():
	root.add_child(load("res://scene.scn").instance())
	yield(draw_for(1000), "completed")
	var first_frame = frame
	var start = OS.get_ticks_usec()
	yield(draw_for(3000), "completed")
	print("milliseconds ", (OS.get_ticks_usec() - start) / 1000.0 / (frame - first_frame))
	var picture = root.get_texture().get_data()
	picture.flip_y()
	picture.save_png(Array(OS.get_cmdline_args()).back())
	quit()

func draw_for(milliseconds):
	var end = OS.get_ticks_msec() + milliseconds
	var least = frame + 3
	while frame < least or OS.get_ticks_msec() < end:
		frame += 1
		move_boxes(get_nodes_in_group("boxes"))
		bend(get_nodes_in_group("characters"))
		for node in get_nodes_in_group("sprites"):
			var material = (node.multimesh if node is MultiMeshInstance else node).mesh.surface_get_material(0)
			material.uv1_offset.x = frame / 5 % 3 * material.get_meta("frame_width")
		yield(VisualServer, "frame_post_draw")

func move_boxes(nodes):
	var many = nodes[0].multimesh if nodes.size() == 1 else null
	for n in many.instance_count if many else nodes.size():
		var place = Vector3(n % 50 - 25, sin(n + frame / 10.0), n / 50 - 20)
		if many:
			many.set_instance_transform(n, Transform(Basis(), place))
		else:
			nodes[n].translation = place

func bend(skeletons):
	for n in skeletons.size():
		var pose = Transform(Basis(Vector3.BACK, 0.06 * sin(n + frame / 10.0)))
		for bone in skeletons[n].get_bone_count():
			skeletons[n].set_bone_pose(bone, pose)
